package trial

import (
	"fmt"
	"hash/crc32"
	"strings"

	"github.com/ghostloop/ghostloop/mind"
)

var (
	firstNames = []string{"Alex", "Maya", "Jonas", "Priya", "Tomas", "Lena", "Omar", "Grace", "Kenji", "Sofia", "Noah"}
	lastNames  = []string{"Morgan", "Okafor", "Lindqvist", "Nair", "Silva", "Weber", "Haddad", "Chen", "Novak", "Reyes", "Tanaka", "Byrne", "Adler"}
)

// Identity makes up a person from a seed. A tag makes their email address and user name theirs alone,
// so that a server never refuses them for an earlier trial's sign-up.
// The address and the number lie in ranges reserved for fiction.
func Identity(seed uint64, tag, today string) mind.Identity {
	first, last := firstNames[seed%uint64(len(firstNames))], lastNames[seed%uint64(len(lastNames))]
	handle, phone := strings.ToLower(first+last), "2025550142"
	if tag != "" {
		n := crc32.ChecksumIEEE([]byte(tag))
		handle = strings.ToLower(first) + Digest(tag)[:10]
		phone = fmt.Sprintf("%d55501%02d", 201+n/100%789, n%100)
	}
	return mind.Identity{
		FirstName: first, LastName: last, Username: handle, Password: "Tr4il-Maple-92!",
		Email: handle + "@example.com", Phone: phone,
		Street: "14 Alder Street", City: "Portland", Postcode: "97205", Company: last + " Studio",
		Birthday: "1991-04-17", Today: today,
	}
}
