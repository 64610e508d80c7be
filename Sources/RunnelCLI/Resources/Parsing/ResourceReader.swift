import Foundation

/// Reads the inputs into one set, and reports what is wrong with each.
struct ResourceReader {
  private let findings: Findings
  private var set = ResourceSet()
  private var visited: Set<String> = []
  /// The path of each table, colour, image and font, by its kind and name.
  private var owners: [String: String] = [:]
  /// The fonts in this folder are copies, so a search passes over it.
  private let output: String?

  static func read(_ inputs: [String], output: String?, findings: Findings) -> ResourceSet {
    var reader = ResourceReader(findings: findings, output: output?.realPath)
    for input in inputs {
      let path = input.count > 1 && input.hasSuffix("/") ? String(input.dropLast()) : input
      if !FileManager.default.fileExists(atPath: path) {
        findings.error(path, "there is no such file or folder.")
      } else if !reader.read(path) {
        findings.error(path, "it is not an .xcstrings, .xcassets or font file, and holds none.")
      }
    }
    var set = reader.set
    set.texts.sort { ($0.table, $0.key) < ($1.table, $1.key) }
    set.colors.sort { $0.name < $1.name }
    set.images.sort { $0.name < $1.name }
    set.fonts.sort { $0.name < $1.name }
    return set
  }

  /// Returns whether the path is a resource or has any under it.
  private mutating func read(_ path: String) -> Bool {
    guard visited.insert(path.realPath).inserted else { return true }
    let url = URL(filePath: path)
    switch url.pathExtension.lowercased() {
    case "xcstrings":
      let table = url.deletingPathExtension().lastPathComponent
      guard claim("table", table, path) else { break }
      set.texts +=
        findings.attempt(path) {
          let catalog = try StringCatalog(path: path)
          return try TextEntryBuilder(
            path: path, table: table, catalog: catalog, findings: findings
          ).build()
        } ?? []
    case "xcassets":
      if !path.isFolder { findings.error(path, "an asset catalog must be a folder.") }
      readGroup(path, namespace: "")
    case let suffix where FontFile.extensions.contains(suffix):
      readFont(path)
    default:
      return children(of: path).filter { $0.realPath != output }.count { read($0) } > 0
    }
    return true
  }

  private mutating func readFont(_ path: String) {
    guard let file = findings.attempt(path, { try FontFile(path: path) }),
      let name = findings.attempt(path, file.postScriptName), claim("font", name, path)
    else { return }
    if file.isCollection { findings.warn(path, "only its first font, \(name), gets a reference.") }
    set.fonts.append(Asset(name: name, path: path, content: file))
  }

  private mutating func readGroup(_ group: String, namespace: String) {
    for path in children(of: group) where path.isFolder && visited.insert(path.realPath).inserted {
      let url = URL(filePath: path)
      let name = namespace + url.deletingPathExtension().lastPathComponent
      let file = path + "/Contents.json"
      // A plain group needn't have the file.
      let contents: AssetContents? =
        url.pathExtension.isEmpty && !FileManager.default.fileExists(atPath: file)
        ? nil : findings.attempt(file) { try decodeJSON(at: file) as AssetContents }
      let builder = AssetBuilder(path: path, findings: findings)

      // Xcode's templates have sets with nothing in them, such as AccentColor.
      switch url.pathExtension {
      case "":
        let isNamespace = contents?.properties?.providesNamespace == true
        readGroup(path, namespace: isNamespace ? name + "/" : namespace)
      case "colorset":
        guard let variants = contents?.colors, variants.contains(where: { $0.color != nil }),
          claim("colour", name, path)
        else { continue }
        let color = findings.attempt(path) { try builder.color(variants) }
        set.colors.append(Asset(name: name, path: path, content: color))
      case "imageset":
        guard let variants = contents?.images, variants.contains(where: { $0.filename != nil }),
          claim("image", name, path)
        else { continue }
        let bitmaps = findings.attempt(path) { try builder.image(variants) }
        set.images.append(Asset(name: name, path: path, content: bitmaps))
      default:
        findings.warn(path, "only colour sets and image sets are shared. It is left out.")
      }
    }
  }

  private mutating func claim(_ kind: String, _ name: String, _ path: String) -> Bool {
    guard let other = owners.updateValue(path, forKey: "\(kind) \(name)") else { return true }
    findings.error(path, "the \(kind) '\(name)' is also in \(other). Rename one.")
    return false
  }

  private func children(of path: String) -> [String] {
    guard path.isFolder else { return [] }
    let names = findings.attempt(path) { try FileManager.default.contentsOfDirectory(atPath: path) }
    return (names ?? []).filter { !$0.hasPrefix(".") }.sorted().map { "\(path)/\($0)" }
  }
}

extension String {
  var realPath: String { URL(filePath: self).absoluteURL.resolvingSymlinksInPath().path }

  var isFolder: Bool {
    var isFolder: ObjCBool = false
    return FileManager.default.fileExists(atPath: self, isDirectory: &isFolder)
      && isFolder.boolValue
  }
}
