package build

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"mime"
	"net/http"
	"net/url"
	"path"
	"strings"
	"unicode/utf8"
)

// mediaTypes are the files that a preview serves straight from the export. The host's own table is not relied on.
var mediaTypes = map[string]string{
	".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".jfif": "image/jpeg", ".gif": "image/gif",
	".webp": "image/webp", ".avif": "image/avif", ".svg": "image/svg+xml", ".ico": "image/x-icon", ".bmp": "image/bmp",
	".woff": "font/woff", ".woff2": "font/woff2", ".ttf": "font/ttf", ".otf": "font/otf", ".eot": "application/vnd.ms-fontobject",
	".mp4": "video/mp4", ".webm": "video/webm", ".mov": "video/quicktime",
	".mp3": "audio/mpeg", ".wav": "audio/wav", ".ogg": "audio/ogg", ".m4a": "audio/mp4", ".pdf": "application/pdf",
}

func isMedia(name string) bool { return mediaTypes[strings.ToLower(path.Ext(name))] != "" }

const placeholder = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300"><rect width="400" height="300" fill="#d4d4d8"/></svg>`

var placeholderURL = "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString([]byte(placeholder))

// isPointer tells a file that Git LFS left in place of the real one.
func isPointer(data []byte) bool { return bytes.HasPrefix(data, []byte("version https://git-lfs")) }

// url is where a preview serves one of the export's files.
func (x *export) url(name string) string {
	inside, ok := strings.CutPrefix(name, x.root)
	if !ok {
		inside = path.Join(builtFolder, name)
	}
	return (&url.URL{Path: "/" + strings.TrimPrefix(inside, "public/")}).EscapedPath()
}

// present returns a file's type and bytes as a browser needs them. Exports hold pictures as base64 text, as LFS
// pointers, and SVG under the name of a PNG.
func present(name string, data []byte) (contentType string, body []byte) {
	extension := strings.ToLower(path.Ext(name))
	contentType = mediaTypes[extension]
	switch {
	case extension == ".js" || extension == ".mjs":
		return "text/javascript; charset=utf-8", data
	case extension == ".css":
		return "text/css; charset=utf-8", data
	case isPage(name) && !utf8.Valid(data):
		return "text/html", data // left to its own meta tag
	case isPage(name):
		return "text/html; charset=utf-8", data
	case contentType == "":
		return cmp.Or(mime.TypeByExtension(extension), http.DetectContentType(data)), data
	case !strings.HasPrefix(contentType, "image/") || !strings.HasPrefix(http.DetectContentType(data), "text/"):
		return contentType, data
	case isPointer(data):
		return mediaTypes[".svg"], []byte(placeholder)
	}
	_, encoded, isDataURL := bytes.Cut(data, []byte(";base64,"))
	if !isDataURL || !bytes.HasPrefix(data, []byte("data:")) {
		encoded = data
	}
	if decoded, err := base64.StdEncoding.AppendDecode(nil, bytes.TrimSpace(encoded)); err == nil {
		data = decoded
	}
	if bytes.Contains(data[:min(len(data), 1024)], []byte("<svg")) {
		contentType = mediaTypes[".svg"]
	}
	return contentType, data
}
