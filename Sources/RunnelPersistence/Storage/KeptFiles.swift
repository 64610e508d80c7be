#if canImport(Darwin)
  import Foundation
#endif

/// The copies that are kept for one snapshot file, where the system doesn't back them up.
struct KeptFiles {
  /// The copies' paths begin with these. New ones go to the last.
  private let bases: [File]

  init(of file: File) {
    #if os(Android)
      bases =
        [file] + [Self.pathOutsideBackups(for: file.canonicalPath)].compactMap { $0.map(File.init) }
    #else
      bases = [file]
    #endif
  }

  /// Android backs up all of an app's folder but a few parts, of which `no_backup` is one.
  static func pathOutsideBackups(for path: String) -> String? {
    let parts = path.split(separator: "/")
    // An app's folder is /data/data/APP, /data/user/0/APP or /data/user_de/0/APP.
    let count = parts.starts(with: ["data", "data"]) ? 3 : 4
    guard parts.count > count, parts[0] == "data", ["data", "user", "user_de"].contains(parts[1])
    else { return nil }
    return "/"
      + (parts[..<count] + ["no_backup", "runnel"] + parts[count...]).joined(separator: "/")
  }

  /// The copies, oldest first.
  func list() throws -> [(name: KeptName, file: File)] {
    try bases.flatMap { base in
      try base.folder.files().compactMap { file in
        KeptName(file.name, beside: base.name).map { (name: $0, file: file) }
      }
    }.sorted { $0.name < $1.name }
  }

  /// Makes a file the newest copy, and returns its new path.
  func take(_ file: File, as kind: KeptCopy.Kind) throws -> String {
    let name = KeptName(kind, after: try list().map(\.name))
    let kept = File(bases[bases.count - 1].path + name.suffix)
    try kept.folder.makeFolder()
    // A copy's age counts from now, however long ago the snapshot was written.
    file.touch()
    try file.move(to: kept)
    #if canImport(Darwin)
      var (url, values) = (URL(filePath: kept.path), URLResourceValues())
      values.isExcludedFromBackup = true
      try? url.setResourceValues(values)
    #endif
    return kept.path
  }
}
