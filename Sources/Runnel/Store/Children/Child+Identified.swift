// A child that is optional or in an enum needs an identity, and a constraint can't say "or". So each
// of these initializers is here three times, once for each way to have one.

// MARK: By `Identifiable`

extension Child {
  /// A child that may be absent. It is a screen, which `dismiss()` closes.
  public init<C: Feature & Identifiable>(
    _ property: WritableKeyPath<Parent, C?>, onOutput: ((C.Output) -> Parent.Action?)? = nil,
    onDismiss: ((C) -> Parent.Action?)? = nil, file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(
      .optional(property), OptionalEmbedding<C>(), id: nil, onOutput, onDismiss,
      CallSite(file, line))
  }

  /// The same, with `onOutput` as a trailing closure after `onDismiss`.
  public init<C: Feature & Identifiable>(
    _ property: WritableKeyPath<Parent, C?>, onDismiss: @escaping (C) -> Parent.Action?,
    onOutput: @escaping (C.Output) -> Parent.Action?, file: StaticString = #fileID,
    line: UInt = #line
  ) {
    self.init(
      .optional(property), OptionalEmbedding<C>(), id: nil, onOutput, onDismiss,
      CallSite(file, line))
  }

  /// A child in one case of an enum. An enum that is itself the feature uses `\.self`.
  public init<Route, C: Feature & Identifiable>(
    _ property: WritableKeyPath<Parent, Route>, case embed: @escaping (C) -> Route,
    onOutput: ((C.Output) -> Parent.Action?)? = nil, file: StaticString = #fileID,
    line: UInt = #line
  ) {
    self.init(.single(property), CaseEmbedding(embed), id: nil, onOutput, nil, CallSite(file, line))
  }

  /// A child in one case of an optional enum. It is a screen, which `dismiss()` closes.
  public init<Route, C: Feature & Identifiable>(
    _ property: WritableKeyPath<Parent, Route?>, case embed: @escaping (C) -> Route,
    onOutput: ((C.Output) -> Parent.Action?)? = nil, onDismiss: ((C) -> Parent.Action?)? = nil,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(
      .optional(property), CaseEmbedding<Route?, C>(embed, reflecting: Route.self), id: nil,
      onOutput, onDismiss, CallSite(file, line))
  }

  /// The same, with `onOutput` as a trailing closure after `onDismiss`.
  public init<Route, C: Feature & Identifiable>(
    _ property: WritableKeyPath<Parent, Route?>, case embed: @escaping (C) -> Route,
    onDismiss: @escaping (C) -> Parent.Action?, onOutput: @escaping (C.Output) -> Parent.Action?,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(
      .optional(property), CaseEmbedding<Route?, C>(embed, reflecting: Route.self), id: nil,
      onOutput, onDismiss, CallSite(file, line))
  }
}

// MARK: By `id:`

extension Child {
  /// A child that may be absent. It is a screen, which `dismiss()` closes.
  public init<C: Feature>(
    _ property: WritableKeyPath<Parent, C?>, id: PartialKeyPath<C>,
    onOutput: ((C.Output) -> Parent.Action?)? = nil, onDismiss: ((C) -> Parent.Action?)? = nil,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(
      .optional(property), OptionalEmbedding<C>(), id: id, onOutput, onDismiss, CallSite(file, line)
    )
  }

  /// The same, with `onOutput` as a trailing closure after `onDismiss`.
  public init<C: Feature>(
    _ property: WritableKeyPath<Parent, C?>, id: PartialKeyPath<C>,
    onDismiss: @escaping (C) -> Parent.Action?, onOutput: @escaping (C.Output) -> Parent.Action?,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(
      .optional(property), OptionalEmbedding<C>(), id: id, onOutput, onDismiss, CallSite(file, line)
    )
  }

  /// A child in one case of an enum. An enum that is itself the feature uses `\.self`.
  public init<Route, C: Feature>(
    _ property: WritableKeyPath<Parent, Route>, case embed: @escaping (C) -> Route,
    id: PartialKeyPath<C>, onOutput: ((C.Output) -> Parent.Action?)? = nil,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(.single(property), CaseEmbedding(embed), id: id, onOutput, nil, CallSite(file, line))
  }

  /// A child in one case of an optional enum. It is a screen, which `dismiss()` closes.
  public init<Route, C: Feature>(
    _ property: WritableKeyPath<Parent, Route?>, case embed: @escaping (C) -> Route,
    id: PartialKeyPath<C>, onOutput: ((C.Output) -> Parent.Action?)? = nil,
    onDismiss: ((C) -> Parent.Action?)? = nil, file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(
      .optional(property), CaseEmbedding<Route?, C>(embed, reflecting: Route.self), id: id,
      onOutput, onDismiss, CallSite(file, line))
  }

  /// The same, with `onOutput` as a trailing closure after `onDismiss`.
  public init<Route, C: Feature>(
    _ property: WritableKeyPath<Parent, Route?>, case embed: @escaping (C) -> Route,
    id: PartialKeyPath<C>, onDismiss: @escaping (C) -> Parent.Action?,
    onOutput: @escaping (C.Output) -> Parent.Action?, file: StaticString = #fileID,
    line: UInt = #line
  ) {
    self.init(
      .optional(property), CaseEmbedding<Route?, C>(embed, reflecting: Route.self), id: id,
      onOutput, onDismiss, CallSite(file, line))
  }
}

// MARK: By `UniqueFeature`

// These give way to the first ones for a feature that is `Identifiable` too. Both ids count either way.
extension Child {
  /// A child that may be absent. It is a screen, which `dismiss()` closes.
  @_disfavoredOverload
  public init<C: UniqueFeature>(
    _ property: WritableKeyPath<Parent, C?>, onOutput: ((C.Output) -> Parent.Action?)? = nil,
    onDismiss: ((C) -> Parent.Action?)? = nil, file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(
      .optional(property), OptionalEmbedding<C>(), id: nil, onOutput, onDismiss,
      CallSite(file, line))
  }

  /// The same, with `onOutput` as a trailing closure after `onDismiss`.
  @_disfavoredOverload
  public init<C: UniqueFeature>(
    _ property: WritableKeyPath<Parent, C?>, onDismiss: @escaping (C) -> Parent.Action?,
    onOutput: @escaping (C.Output) -> Parent.Action?, file: StaticString = #fileID,
    line: UInt = #line
  ) {
    self.init(
      .optional(property), OptionalEmbedding<C>(), id: nil, onOutput, onDismiss,
      CallSite(file, line))
  }

  /// A child in one case of an enum. An enum that is itself the feature uses `\.self`.
  @_disfavoredOverload
  public init<Route, C: UniqueFeature>(
    _ property: WritableKeyPath<Parent, Route>, case embed: @escaping (C) -> Route,
    onOutput: ((C.Output) -> Parent.Action?)? = nil, file: StaticString = #fileID,
    line: UInt = #line
  ) {
    self.init(.single(property), CaseEmbedding(embed), id: nil, onOutput, nil, CallSite(file, line))
  }

  /// A child in one case of an optional enum. It is a screen, which `dismiss()` closes.
  @_disfavoredOverload
  public init<Route, C: UniqueFeature>(
    _ property: WritableKeyPath<Parent, Route?>, case embed: @escaping (C) -> Route,
    onOutput: ((C.Output) -> Parent.Action?)? = nil, onDismiss: ((C) -> Parent.Action?)? = nil,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(
      .optional(property), CaseEmbedding<Route?, C>(embed, reflecting: Route.self), id: nil,
      onOutput, onDismiss, CallSite(file, line))
  }

  /// The same, with `onOutput` as a trailing closure after `onDismiss`.
  @_disfavoredOverload
  public init<Route, C: UniqueFeature>(
    _ property: WritableKeyPath<Parent, Route?>, case embed: @escaping (C) -> Route,
    onDismiss: @escaping (C) -> Parent.Action?, onOutput: @escaping (C.Output) -> Parent.Action?,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(
      .optional(property), CaseEmbedding<Route?, C>(embed, reflecting: Route.self), id: nil,
      onOutput, onDismiss, CallSite(file, line))
  }
}
