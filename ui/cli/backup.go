package cli

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"snake/game/plaintext"
	"snake/store"
	"snake/store/outfile"
)

// The names in a backup's folder, beside [levelsFolder] and [hostKeyFile].
const (
	backupDataFile = "snake.db"
	// backupNote marks a folder as a backup. It holds the data file's checksum, which shows whether the backup has been played on since.
	backupNote = "snake-backup.txt"
	// backupStaging is the folder in which a new backup is put together, so that a failure leaves the earlier one whole.
	backupStaging = ".unfinished"
)

func (inv *invocation) backupCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "backup DIR",
		Short: "Copy the data, the installed levels and the host key to a folder",
		Long: "Copy the data file, the installed levels and the host key to a folder that only you can read.\n" +
			"The copy is consistent, also while a server is busy. 'snake serve --data DIR/snake.db' is then the same server.\n" +
			"The folder must be new or empty, or hold an earlier backup, which is replaced.",
		Example: "  snake backup ~/snake-backup",
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
			return nil, cobra.ShellCompDirectiveFilterDirs
		},
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return usagef("name one folder: use 'snake backup DIR'")
			}
			if err := inv.backUp(args[0]); err != nil {
				return fmt.Errorf("no backup was made: %w", err)
			}
			_, err := fmt.Fprintln(inv.out, "Backed up to", plaintext.Clean(filepath.Join(args[0], backupDataFile)))
			return err
		},
	}
}

// backUp builds a backup in a staging folder, and then moves it into folder.
func (inv *invocation) backUp(folder string) error {
	if _, err := os.Stat(inv.dataPath()); err != nil {
		return fmt.Errorf("there is no data file at %q: name one with --data", inv.dataPath())
	}
	earlierSum, err := checkBackupFolder(folder, inv.dataPath())
	if err != nil {
		return err
	}
	staging := filepath.Join(folder, backupStaging)
	if err := os.RemoveAll(staging); err != nil {
		return err
	}
	if err := os.MkdirAll(staging, 0o700); err != nil {
		return err
	}
	defer os.RemoveAll(staging)
	_ = os.Chmod(folder, 0o700) // The error is ignored, because some file systems have no permissions.

	data := inv.openStore(commandLockTimeout)
	defer inv.reportRecoveries(data)
	if err := copyServer(data, filepath.Dir(inv.dataPath()), staging); err != nil {
		return err
	}
	sum, err := checksumOf(filepath.Join(staging, backupDataFile))
	if err != nil {
		return err
	}
	// The note is written first and lists the checksums of both the new and the earlier data file. So the folder is
	// still recognized as a backup if the power fails before the files are moved.
	note := "A backup of Snake. To use it: snake serve --data snake.db\nSHA-256 of snake.db, now or before:\n" + sum + "\n" + earlierSum + "\n"
	if err := outfile.WriteFile(filepath.Join(folder, backupNote), []byte(note)); err != nil {
		return err
	}
	return replaceBackup(folder, staging)
}

// checkBackupFolder returns an error unless a folder is missing, empty, or an earlier backup. For an earlier backup it
// returns the checksum of the data file in it.
func checkBackupFolder(folder, dataPath string) (earlierSum string, err error) {
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	if len(entries) == 0 || len(entries) == 1 && entries[0].Name() == backupStaging {
		return "", nil
	}
	// The errors are ignored, because os.SameFile reports false for a nil FileInfo.
	target, _ := os.Stat(folder)
	if own, _ := os.Stat(filepath.Dir(dataPath)); os.SameFile(own, target) {
		return "", fmt.Errorf("%s holds the data file itself: name another folder", folder)
	}
	note, err := os.ReadFile(filepath.Join(folder, backupNote))
	if err != nil {
		return "", fmt.Errorf("%s is neither empty nor an earlier backup: name another folder", folder)
	}
	earlierSum, err = checksumOf(filepath.Join(folder, backupDataFile))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", nil
	case err == nil && !strings.Contains(string(note), earlierSum):
		return "", fmt.Errorf("the backup in %s has been played on or changed since it was made: name another folder, or remove it", folder)
	}
	return earlierSum, err
}

func checksumOf(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return hex.EncodeToString(hash.Sum(nil)), err
}

// copyServer copies the data file, the installed levels and the host key into an empty folder.
func copyServer(data *store.Store, dataFolder, to string) error {
	if err := data.CopyTo(filepath.Join(to, backupDataFile)); err != nil {
		return err
	}
	for _, name := range []string{levelsFolder, hostKeyFile} {
		if err := copyPrivately(filepath.Join(dataFolder, name), filepath.Join(to, name), 0); err != nil {
			return err
		}
	}
	return nil
}

// copyPrivately copies a file or a folder, if it exists, so that only its owner can read it. It follows links,
// since a backup has to outlive what they point to.
func copyPrivately(from, to string, depth int) error {
	const maxDepth = 3 // No level is read from any deeper, and a loop of links ends here.
	info, err := os.Stat(from)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case info.Mode().IsRegular():
		return copyFile(from, to)
	case !info.IsDir() || depth == maxDepth:
		return nil
	}
	entries, err := os.ReadDir(from)
	if err != nil {
		return err
	}
	if err := os.Mkdir(to, 0o700); err != nil {
		return err
	}
	for _, entry := range entries {
		if err := copyPrivately(filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name()), depth+1); err != nil {
			return err
		}
	}
	return nil
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Sync(), target.Close())
}

// replaceBackup moves a finished backup into its folder, in place of the earlier one. It leaves all other files alone.
func replaceBackup(folder, staging string) error {
	// Opening the earlier data file may have left its .backup file, which would not match the new one.
	for _, name := range []string{backupDataFile + ".backup", levelsFolder} {
		if err := os.RemoveAll(filepath.Join(folder, name)); err != nil {
			return err
		}
	}
	for _, name := range []string{backupDataFile, hostKeyFile, levelsFolder} {
		if err := os.Rename(filepath.Join(staging, name), filepath.Join(folder, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
