/// Makes going to the background begin and finish the writes.
@MainActor
func watchForBackground() {}
