package browser

const childURL = "GHOSTLOOP_TEST_CHILD"

func runChild() {}
