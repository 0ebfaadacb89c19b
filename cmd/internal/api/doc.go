// Package api holds a listing of the module's exported Go API, and the test that compares it with the code.
//
// A line of api.txt is a promise: it may never change or go. After adding to the API, run
//
//	go test ./cmd/internal/api -update
package api
