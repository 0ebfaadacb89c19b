package textfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// WriteAtomic replaces a file in one step: after a crash it holds either the old bytes or the new.
// A symbolic link is followed, and a device or a pipe is simply written to.
func WriteAtomic(path string, data []byte, perm fs.FileMode) error {
	return WriteAtomicFunc(path, perm, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// WriteAtomicFunc is [WriteAtomic] for content of any length. If write fails, the file stays as it was.
func WriteAtomicFunc(path string, perm fs.FileMode, write func(io.Writer) error) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		device, err := os.OpenFile(path, os.O_WRONLY, perm)
		if err != nil {
			return err
		}
		return errors.Join(write(device), device.Close())
	}
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	if err := replace(target, write, perm); err != nil {
		// The temporary file's name would only puzzle the reader.
		if inner, ok := errors.AsType[*fs.PathError](err); ok {
			err = inner.Err
		}
		return &fs.PathError{Op: "write", Path: path, Err: err}
	}
	return nil
}

func replace(path string, write func(io.Writer) error, perm fs.FileMode) error {
	dir := filepath.Dir(path)
	temp, err := os.CreateTemp(dir, ".qipan-*.tmp")
	if err != nil {
		return err
	}
	err = fill(temp, write, perm)
	if err == nil {
		err = os.Rename(temp.Name(), path)
	}
	if err != nil {
		_ = os.Remove(temp.Name())
		return err
	}
	syncDir(dir)
	return nil
}

func fill(file *os.File, write func(io.Writer) error, perm fs.FileMode) error {
	defer file.Close()
	if err := write(file); err != nil {
		return err
	}
	// Some file systems, such as those of memory sticks, have no permissions.
	_ = file.Chmod(perm)
	if err := file.Sync(); err != nil {
		return err
	}
	return file.Close()
}

// syncDir makes the rename durable, on the systems that can.
func syncDir(path string) {
	if dir, err := os.Open(path); err == nil {
		_ = dir.Sync()
		_ = dir.Close()
	}
}

// Same reports that two paths lead to one file that exists, through links and other spellings.
func Same(a, b string) bool {
	first, err := os.Stat(a)
	if err != nil {
		return false
	}
	second, err := os.Stat(b)
	return err == nil && os.SameFile(first, second)
}
