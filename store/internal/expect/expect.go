// Package expect holds the assertions that the tests under store share.
package expect

import (
	"errors"
	"reflect"
	"testing"
)

// NoError stops a test at an error.
func NoError(t testing.TB, err error) {
	t.Helper()
	Error(t, err, nil)
}

// Error stops a test unless err is, or wraps, the wanted one.
func Error(t testing.TB, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got error %v, want %v", err, want)
	}
}

// Equal stops a test unless two values are deeply equal.
func Equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

// Must unwraps a call that has no reason to fail.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
