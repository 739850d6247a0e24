// Package safedb is a key-value file that survives damage and is shared between
// processes. It adds checksums, a backup, recovery, locking and upgrades to bbolt.
//
// # Changes are queued
//
// [DB.Update] queues a change in memory and returns at once. [DB.Flush] writes the
// queue in one transaction. [DB.View] shows the file with the queue applied, so a
// change that could not be saved yet is still seen. The outcome of the queue is kept
// between reads (overlay.go), so a long queue does not make reads slow.
//
// # The file is open only during an operation
//
// Any number of processes can therefore use it. A save locks the file. A read
// usually needs no lock: bbolt never overwrites the pages of its latest transaction,
// so what was read is consistent if no commit has happened meanwhile (tree.go).
//
// # Nothing on the disk is trusted
//
// Every record has a checksum (record.go), and every page is checked before bbolt sees it (page.go). A second file, the
// backup, receives every transaction too, and reads compare the two (backup.go).
//
// Reading (read.go) and saving (save.go) each try a quick way first, which touches
// only the records that are asked for. When anything goes wrong there, they inspect
// the whole file to find the cause, and repair (recover.go) or upgrade (upgrade.go) it.
package safedb
