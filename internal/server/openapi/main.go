// Command openapi prints the HTTP API's description, from which `npm run types` makes the dashboard's types.
package main

import (
	"encoding/json"
	"log"
	"os"

	"github.com/ghostloop/ghostloop/internal/server"
)

func main() {
	if err := json.NewEncoder(os.Stdout).Encode(server.OpenAPI()); err != nil {
		log.Fatal(err)
	}
}
