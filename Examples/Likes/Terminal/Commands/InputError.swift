import RunnelResources

/// A flag or a command that can't be carried out.
struct InputError: Error, Equatable {
  let message: LocalizedText

  init(_ message: LocalizedText) {
    self.message = message
  }
}
