package cli

// restoreOwner has nothing to do on Windows, where a new file takes over the permissions of its folder.
func restoreOwner(string) error { return nil }
