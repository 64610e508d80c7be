import Foundation

/// What must change on disk. It replaces or deletes only files that an earlier run wrote.
struct OutputPlan {
  /// The list of what was written into the Android folder. Android's tools pass over hidden files.
  private static let listName = ".runnel-resources"

  let findings: Findings
  private(set) var changes = FileChanges()

  init(findings: Findings) { self.findings = findings }

  /// `fingerprint` is that of the copy that an earlier run put at the path.
  mutating func write(_ file: GeneratedFile, to path: String, fingerprint: String? = nil) {
    let data = file.data
    if let old = FileManager.default.contents(atPath: path), old != data, !old.isEmpty,
      !Self.isOurs(old, fingerprint: fingerprint)
    {
      findings.error(
        path, "this command didn't write it, and won't replace it. Move it, or write elsewhere.")
    }
    changes.write(data, to: path)
  }

  mutating func write(_ files: [String: GeneratedFile], into folder: String) {
    let earlier = Self.list(in: folder)
    var list = ["# \(GeneratedFile.notice)"]
    for (name, file) in files.sorted(by: { $0.key < $1.key }) {
      write(file, to: "\(folder)/\(name)", fingerprint: earlier[name])
      if case .copy(let data) = file {
        list.append("\(name) \(data.fingerprint)")
      } else {
        list.append(name)
      }
    }
    for (name, fingerprint) in earlier.sorted(by: { $0.key < $1.key }) where files[name] == nil {
      let path = "\(folder)/\(name)"
      guard let old = FileManager.default.contents(atPath: path) else { continue }
      if Self.isOurs(old, fingerprint: fingerprint) {
        changes.remove(path)
      } else {
        findings.warn(path, "it is no longer generated, but someone has changed it, so it stays.")
      }
    }
    write(.text(list.joined(separator: "\n") + "\n"), to: "\(folder)/\(Self.listName)")
  }

  private static func isOurs(_ data: Data, fingerprint: String?) -> Bool {
    GeneratedFile.hasNotice(data) || data.fingerprint == fingerprint
  }

  /// The files of the last run, each with its fingerprint or an empty string.
  private static func list(in folder: String) -> [String: String] {
    let data = FileManager.default.contents(atPath: "\(folder)/\(listName)") ?? Data()
    var files: [String: String] = [:]
    for line in String(decoding: data, as: UTF8.self).split(whereSeparator: \.isNewline) {
      let fields = line.split(separator: " ")
      // Anything but FOLDER/FILE is a comment, or damage that must not lead out of the folder.
      guard let parts = fields.first?.split(separator: "/"), parts.count == 2,
        !parts.contains(where: { $0.hasPrefix(".") })
      else { continue }
      files[String(fields[0])] = fields.dropFirst().joined()
    }
    return files
  }
}
