import Foundation

/// Reads the inputs into one set, and reports what is wrong with each.
struct ResourceReader {
  let options: ResourcesOptions
  let findings: Findings

  func read() -> ResourceSet {
    let found = InputSearch(options.inputs, output: options.androidFolder, findings: findings)
    var set = assets(found.assetCatalogs)
    set.texts = texts(found.tables).sorted { ($0.table, $0.key) < ($1.table, $1.key) }
    set.fonts = fonts(
      found.fonts, areAllInputs: found.tables.isEmpty && found.assetCatalogs.isEmpty)
    set.colors.sort { ($0.name, $0.module ?? "") < ($1.name, $1.module ?? "") }
    set.images.sort { ($0.name, $0.module ?? "") < ($1.name, $1.module ?? "") }
    set.fonts.sort { $0.name < $1.name }
    return set
  }

  private func texts(_ files: [TableFiles]) -> [TextEntry] {
    let tables = joined(files)
    let catalogs = tables.map { $0.readCatalog(findings: findings) }
    let stated = options.sourceLanguage ?? catalogs.lazy.compactMap { $0?.sourceLanguage }.first
    lazy var guessed = likelySourceLanguage(of: tables)
    var texts: [TextEntry] = []
    for (table, own) in zip(tables, catalogs) where own != nil || table.catalogs.isEmpty {
      var catalog = own ?? StringCatalog(sourceLanguage: stated ?? guessed)
      table.addFiles(to: &catalog, isSourceKnown: stated != nil, findings: findings)
      let builder = TextEntryBuilder(files: table, catalog: catalog, findings: findings)
      texts += findings.attempt(table.path, builder.build) ?? []
    }
    return texts
  }

  /// Joins the files of each table.
  private func joined(_ files: [TableFiles]) -> [TableFiles] {
    var tables: [String: TableFiles] = [:]
    for file in files {
      let name = file.name.qualified(by: file.module)
      guard let table = tables[name] else {
        tables[name] = file
        continue
      }
      // Files that lie apart from a String Catalog are probably another module's.
      let hasCatalog = !(table.catalogs + file.catalogs).isEmpty
      if hasCatalog, file.module == nil, file.folder != table.folder {
        table.reportRepeat(file.path, of: table.path, findings: findings)
      } else {
        tables[name]?.catalogs += file.catalogs
        tables[name]?.files += file.files
      }
    }
    return tables.sorted { $0.key < $1.key }.map(\.value)
  }

  private func likelySourceLanguage(of tables: [TableFiles]) -> String {
    let files = tables.flatMap(\.files)
    let counts = Dictionary(grouping: files) { $0.language ?? "en" }.mapValues(\.count)
    if counts["en"] != nil { return "en" }
    func rank(_ code: String) -> (Int, Int) { (code.hasPrefix("en") ? 1 : 0, counts[code] ?? 0) }
    let codes = counts.keys.sorted().filter { (try? LanguageTag($0)) != nil }
    let language = codes.max { rank($0) < rank($1) } ?? "en"
    if counts.count > 1 {
      findings.warn(
        files[0].path,
        "there is no English or Base, so '\(language)' is taken for the source language. "
          + "Give --source-language.")
    }
    return language
  }

  private func assets(_ catalogs: [Input]) -> ResourceSet {
    var all = ResourceSet()
    var owners: [String: (path: String, folder: String)] = [:]
    for catalog in catalogs {
      let folder = URL(filePath: catalog.path.realPath).deletingLastPathComponent().path
      func claim<Content>(_ asset: Asset<Content>) -> Asset<Content>? {
        var asset = asset
        asset.module = catalog.module
        let name = "\(Content.self) " + asset.name.qualified(by: asset.module)
        guard let other = owners[name] else {
          owners[name] = (asset.path, folder)
          return asset
        }
        let clash = "\(other.path) has the same name."
        if catalog.module == nil, other.folder != folder {
          findings.error(asset.path, "\(clash) Rename one, or give each its own --module.")
        } else {
          findings.warn(asset.path, "\(clash) It is left out.", losing: .file)
        }
        return nil
      }
      let set = AssetCatalogReader.read(catalog.path, findings: findings)
      all.colors += set.colors.compactMap(claim)
      all.images += set.images.compactMap(claim)
    }
    return all
  }

  /// An app has one font of each name, whichever modules bring it.
  private func fonts(_ inputs: [Input], areAllInputs: Bool) -> [Asset<FontFile>] {
    var firsts: [String: Asset<FontFile>] = [:]
    var names: Set<String> = []
    return inputs.compactMap { input in
      let path = input.path
      func read() throws -> Asset<FontFile> {
        let file = try FontFile(path: path)
        return Asset(
          module: input.module, name: try file.postScriptName(), path: path, content: file)
      }
      // A run with nothing else to convert has no reason to succeed.
      let isOnlyInput = areAllInputs && inputs.count == 1
      guard
        var font = isOnlyInput
          ? findings.attempt(path, read) : findings.tolerate(path, losing: .file, read)
      else { return nil }
      if font.content?.isCollection == true {
        findings.warn(path, "only its first font, \(font.name), gets a reference.")
      }
      if let first = firsts[font.name] {
        if first.content?.data != font.content?.data {
          findings.warn(path, "\(first.path) is another font named '\(font.name)', and is used.")
        }
        font.content = nil
      } else {
        firsts[font.name] = font
      }
      return names.insert(font.name.qualified(by: font.module)).inserted ? font : nil
    }
  }
}
