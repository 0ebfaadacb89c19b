package bridge

func (*Bridge) addNative() {}
