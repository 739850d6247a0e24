package server

import (
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	gossh "golang.org/x/crypto/ssh"
)

// loadHostKey reads the key by which clients recognise the server. On first use it makes one, in a file that only its owner can read.
func loadHostKey(path string) (gossh.Signer, error) {
	file, err := os.ReadFile(path)
	if errors.Is(err, os.ErrNotExist) {
		file, err = makeHostKey(path)
	}
	if err != nil {
		return nil, err
	}
	key, err := gossh.ParsePrivateKey(file)
	if err != nil {
		return nil, fmt.Errorf("%s holds no host key: remove it to get a new one", path)
	}
	return key, nil
}

func makeHostKey(path string) ([]byte, error) {
	_, key, _ := ed25519.GenerateKey(nil) // The error is ignored, because the system's randomness never fails.
	block, err := gossh.MarshalPrivateKey(key, "snake")
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	file := pem.EncodeToMemory(block)
	if err := os.WriteFile(path, file, 0o600); err != nil {
		// A partly written key would make the next start fail too. The error is ignored, because the first one is returned.
		_ = os.Remove(path)
		return nil, err
	}
	return file, nil
}
