// Package python has no Go but its tests. This folder is the Python package qipan, which carries the qipan command
// and speaks to it through the bridge.
package python
