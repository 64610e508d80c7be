/// Keeps a snapshot in a file.
///
/// A write goes to a temporary file beside it, which is flushed to the disk and then renamed. So the
/// file is whole whenever the process or the power dies. Missing folders are made.
///
/// The temporary file is `NAME.saving`, and the write holds a lock on the folder. A new file is
/// readable only by its owner, and an existing file keeps its permissions.
///
/// iOS kills an app that is suspended while it holds a file lock, so a write first asks to stay
/// awake. If the system refuses, the write takes no lock, and may miss a write that another process
/// makes at the same moment.
public struct FileStorage: SnapshotStorage {
  /// The file's path.
  public let path: String

  package init(path: String) {
    self.path = path
  }

  private var file: File { File(path).resolved }

  /// The file's bytes, or `nil` if there is no file. Reading ends just past the limit on size.
  public func read() throws -> [UInt8]? {
    try File(path).read(upTo: Envelope.limits.size + 1)
  }

  /// Replaces the file.
  public func write(_ snapshot: [UInt8]) throws {
    _ = try replace(with: snapshot) { _ in .written(keptAt: nil) }
  }

  /// Renames the file to `NAME.kept-1`, or a higher number, and returns that path.
  public func setAside() throws -> String {
    try KeptFiles(of: file).take(file, as: .snapshot)
  }

  /// Replaces the file, keeping it aside if it isn't `expected`. Other stores, in any process, wait.
  public func write(_ snapshot: [UInt8], expecting expected: [UInt8]?) throws -> String? {
    try write(snapshot, expecting: expected, mayCreate: { true }).keptAt
  }

  /// Removes the file, what was kept beside it, and any temporary file that a crash has left.
  public func erase() throws {
    let (file, kept) = (file, KeptFiles(of: file))
    func removeAll() throws {
      try file.delete()
      for other in try kept.list().map(\.file) + drafts(of: file) { try other.delete() }
    }
    if file.folder.exists {
      try file.folder.withLockedFolder { _ in try removeAll() }
    } else {
      try removeAll()
    }
  }

  /// `prepare` runs once the new bytes are on the disk, so that a full disk changes nothing.
  private func replace(with snapshot: [UInt8], prepare: (_ isLocked: Bool) throws -> WriteResult)
    throws -> WriteResult
  {
    let file = file
    return try file.folder.withLockedFolder { isLocked in
      let draft = draft(of: file, named: ".saving", isLocked: isLocked)
      defer { draft.remove() }
      try draft.create(with: snapshot, permissionsOf: file)
      let result = try prepare(isLocked)
      if case .written = result { try draft.move(to: file) }
      return result
    }
  }

  private func keep(_ bytes: [UInt8], as kind: KeptCopy.Kind, isLocked: Bool) throws -> String {
    let draft = draft(of: file, named: ".saving-copy", isLocked: isLocked)
    defer { draft.remove() }
    try draft.create(with: bytes, permissionsOf: file)
    return try KeptFiles(of: file).take(draft, as: kind)
  }

  /// The lock lets every writer use one name, so that crashes don't leave a file each.
  private func draft(of file: File, named suffix: String, isLocked: Bool) -> File {
    File(file.path + (isLocked ? suffix : ".saving-\(UInt32.random(in: 0 ... .max))"))
  }

  private func drafts(of file: File) throws -> [File] {
    try file.folder.files().filter { other in
      guard other.name.hasPrefix(file.name + ".saving") else { return false }
      let rest = other.name.dropFirst(file.name.count + ".saving".count)
      return rest.isEmpty || rest == "-copy" || rest.first == "-" && UInt32(rest.dropFirst()) != nil
    }
  }
}

extension FileStorage: KeepingStorage {
  func keep(_ bytes: [UInt8], as kind: KeptCopy.Kind) throws -> String {
    try file.folder.withLockedFolder { try keep(bytes, as: kind, isLocked: $0) }
  }

  func listKept() throws -> [KeptCopy] {
    try KeptFiles(of: file).list().map { name, file in
      KeptCopy(name.kind, at: file.path, time: file.modificationTime ?? secondsSince1970) {
        try file.readToEnd(limit: .max - 1) ?? []
      }
    }
  }

  func remove(_ copy: KeptCopy) throws { try File(copy.place).delete() }

  func tidy() throws {
    guard try !drafts(of: file).isEmpty else { return }
    try file.folder.withLockedFolder { isLocked in
      if isLocked { for draft in try drafts(of: file) { draft.remove() } }
    }
  }

  /// A snapshot begins with its checksum, so a large one is known by its size and its beginning.
  func holds(_ snapshot: [UInt8]) throws -> Bool? {
    let count = Envelope.hasChecksum(snapshot) ? min(snapshot.count, 1 << 16) : snapshot.count
    guard let start = try File(path).read(upTo: count) else { return nil }
    return file.size == snapshot.count && start[...] == snapshot[..<count]
  }

  func write(_ snapshot: [UInt8], expecting expected: [UInt8]?, mayCreate: () -> Bool) throws
    -> WriteResult
  {
    try replace(with: snapshot) { isLocked in
      if let expected, try holds(expected) == true { return .written(keptAt: nil) }
      guard let current = try read() else { return mayCreate() ? .written(keptAt: nil) : .skipped }
      // A move would leave no file if the process died next. But reading stops short of the end of
      // a file that is too large, so that one can only be moved.
      return .written(
        keptAt: try current.count <= Envelope.limits.size
          ? keep(current, as: .snapshot, isLocked: isLocked) : setAside())
    }
  }
}

extension FileStorage: LocatedStorage {
  var location: AnyHashable { File(path).canonicalPath }
}

extension SnapshotStorage where Self == FileStorage {
  /// The file at `path`, which need not exist.
  public static func file(_ path: String) -> FileStorage { FileStorage(path: path) }
}
