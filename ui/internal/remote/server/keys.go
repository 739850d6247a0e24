package server

import (
	"bytes"
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	gossh "golang.org/x/crypto/ssh"
)

// loadHostKey makes the key on first use, in a file that only its owner can read.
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
		return nil, fmt.Errorf("%s is no host key: remove it to get a new one", path)
	}
	return key, nil
}

func makeHostKey(path string) ([]byte, error) {
	_, key, _ := ed25519.GenerateKey(nil) // The system's randomness never fails.
	block, err := gossh.MarshalPrivateKey(key, "snake")
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	file := pem.EncodeToMemory(block)
	return file, os.WriteFile(path, file, 0o600)
}

// ReadAuthorizedKeys returns the fingerprints of the keys in a file of OpenSSH's format.
func ReadAuthorizedKeys(path string) (map[string]bool, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	trusted := map[string]bool{}
	for i, line := range bytes.Split(bytes.TrimPrefix(file, []byte("\ufeff")), []byte("\n")) {
		line = bytes.TrimSpace(line)
		if len(line) == 0 || line[0] == '#' {
			continue
		}
		key, _, _, _, err := gossh.ParseAuthorizedKey(line)
		if err != nil {
			return nil, fmt.Errorf("%s:%d: this is no public key", path, i+1)
		}
		trusted[gossh.FingerprintSHA256(key)] = true
	}
	return trusted, nil
}
