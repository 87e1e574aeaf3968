package archive

import (
	"io/fs"
	"os"
)

func readFolder(dir string) (Tree, error) {
	root, err := os.OpenRoot(dir) // a Root follows no link out of the folder
	if err != nil {
		return nil, err
	}
	defer root.Close()

	var list listing
	err = fs.WalkDir(root.FS(), ".", func(raw string, d fs.DirEntry, err error) error {
		if err != nil || raw == "." {
			return err
		}
		name, err := cleanName(raw)
		switch {
		case err != nil:
			return err
		case name == "" && d.IsDir():
			return fs.SkipDir
		case name == "" || d.IsDir():
			return nil
		}
		info, err := root.Stat(raw)
		switch {
		case d.Type()&fs.ModeSymlink != 0 && (err != nil || info.IsDir()):
			return badLink(raw)
		case err != nil:
			return err
		case !info.Mode().IsRegular():
			return notFile(raw)
		}
		return list.add(name, entry{uint64(info.Size()), func() ([]byte, error) { return root.ReadFile(raw) }})
	})
	if err != nil {
		return nil, err
	}
	return list.load()
}
