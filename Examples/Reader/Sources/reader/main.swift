import ReaderStory

try await Story { print($0) }.play()
