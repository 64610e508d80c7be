import Foundation

/// Chooses, from an asset's variants, those that Android can tell apart.
struct AssetBuilder {
  let path: String
  let findings: Findings

  func color(_ variants: [AssetContents.Variant]) throws -> ColorVariants? {
    var chosen: [Bool: SRGBColor] = [:]
    for variant in usable(variants.filter { $0.color != nil }) {
      guard let color = variant.color else { continue }
      if let name = color.reference, color.components == nil {
        findings.warnAndroid(path, "Android has no system colour '\(name)'. It is left out.")
        continue
      }
      chosen[variant.isDark] = try SRGBColor(color)
    }
    if chosen.values.contains(where: \.isClipped) {
      findings.warnAndroid(path, "the colour is outside sRGB, so Android's is duller.")
    }
    guard let light = chosen[false] ?? chosen[true] else { return nil }
    return ColorVariants(light: light, dark: chosen[true])
  }

  func image(_ variants: [AssetContents.Variant]) throws -> [Bitmap]? {
    var bitmaps: [Bitmap] = []
    for variant in usable(variants.filter { $0.filename != nil }) {
      guard let name = variant.filename else { continue }
      guard !name.contains("/"), let data = FileManager.default.contents(atPath: "\(path)/\(name)")
      else { throw InputProblem("the image '\(name)' is not in this folder, or can't be read.") }
      guard let fileExtension = Self.format(of: data) else {
        guard !["png", "jpg", "jpeg"].contains(URL(filePath: name).pathExtension.lowercased())
        else { throw InputProblem("'\(name)' doesn't hold an image.") }
        findings.warnAndroid(path, "Android can't show '\(name)'. It is left out. Use a PNG.")
        continue
      }
      // An image with a single scale has a pixel to a point.
      guard let scale = ["1x": 1, "2x": 2, "3x": 3][variant.scale ?? "1x"] else {
        throw InputProblem("the scale of '\(name)' is not 1x, 2x or 3x.")
      }
      if variant.resizing != nil {
        findings.warnAndroid(path, "Android stretches all of '\(name)', ignoring its slices.")
      }
      bitmaps.removeAll { $0.scale == scale && $0.isDark == variant.isDark }
      bitmaps.append(
        Bitmap(scale: scale, isDark: variant.isDark, fileExtension: fileExtension, data: data))
    }
    // With only night images, Android would have nothing to show by day.
    if bitmaps.allSatisfy(\.isDark) {
      for index in bitmaps.indices { bitmaps[index].isDark = false }
    }
    return bitmaps.isEmpty ? nil : bitmaps
  }

  /// The variants for a phone, ordered so that a later one overrides an earlier one.
  private func usable(_ variants: [AssetContents.Variant]) -> [AssetContents.Variant] {
    let usable = variants.filter { variant in
      guard let condition = variant.appleOnlyCondition else { return true }
      findings.warnAndroid(path, "Android gets no variant for '\(condition)'.")
      return false
    }
    func rank(_ variant: AssetContents.Variant) -> Int {
      (variant.idiom == "iphone" ? 4 : 0) + (variant.appearances?.isEmpty == false ? 2 : 0)
        + (variant.gamut == "display-P3" ? 0 : 1)
    }
    return usable.sorted { rank($0) < rank($1) }
  }

  /// Goes by the contents, since Xcode accepts a JPEG that is named `.png` and aapt2 doesn't.
  private static func format(of data: Data) -> String? {
    if data.starts(with: [0x89] + "PNG".utf8) { return "png" }
    return data.starts(with: [0xFF, 0xD8, 0xFF]) ? "jpg" : nil
  }
}
