package project

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Under lists the folders of the projects in a folder, at any depth, but for
// those in hidden folders. A project, a file, or a folder that holds no project
// stands for itself.
func Under(path string) ([]string, error) {
	if _, err := os.Stat(filepath.Join(path, ManifestName)); !os.IsNotExist(err) {
		return []string{path}, nil
	}
	var found []string
	err := fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil && name == ".":
			return nil // Open tells why
		case err != nil:
			return err
		case entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case entry.Name() == ManifestName:
			found = append(found, filepath.Join(path, filepath.Dir(name)))
		}
		return nil
	})
	if len(found) == 0 {
		found = []string{path}
	}
	return found, err
}
