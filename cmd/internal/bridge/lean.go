//go:build lean

package bridge

func (*Bridge) addSheets()  {}
func (*Bridge) addRecords() {}
