/// A snapshot's state and version, and the bytes that hold them. `FORMATS.md` has the format.
struct Envelope: Sendable {
  static let latestFormat = 2
  static let limits = JSONLimits()
  /// The deepest that a new snapshot may be, so that it restores on a phone's stack of 1 MB.
  static let depthLimit = _isDebugAssertConfiguration() ? 80 : 160

  private(set) var format = latestFormat
  /// The app's version.
  let version: Int
  let state: JSONValue
  /// What a ``RouteIDLedger`` wrote, if anything.
  var routes: JSONValue?
  /// The parts that the state has only placeholders for.
  var fragments = FragmentTable()

  /// It refuses a state that couldn't be read back.
  func bytes() throws(SnapshotProblem) -> [UInt8] {
    var members: [String: JSONValue] = [
      "format": .integer(Int64(format)), "state": state, "version": .integer(Int64(version)),
    ]
    members["routes"] = routes
    var (bytes, depth) = fragments.print(.object(members), after: Self.openingLength - 1)
    guard depth <= Self.depthLimit else {
      throw .notSaved("it is nested more than \(Self.depthLimit) deep")
    }
    Self.seal(&bytes)
    guard bytes.count <= Self.limits.size else {
      throw .notSaved("it is larger than the limit of \(Self.limits.size) bytes")
    }
    return bytes
  }

  /// Writes the checksum's member over the opening brace and the room before it, and ends the line.
  private static func seal(_ bytes: inout [UInt8]) {
    bytes.replaceSubrange(..<openingLength, with: opening(before: bytes[openingLength...]))
    bytes.append(UInt8(ascii: "\n"))
  }

  static func hasChecksum(_ bytes: [UInt8]) -> Bool { bytes.starts(with: #"{"checksum":""#.utf8) }

  /// The start of a snapshot, whose checksum covers the rest.
  private static func opening(before members: ArraySlice<UInt8>) -> [UInt8] {
    let digits = String(crc32(of: members), radix: 16)
    return Array(
      #"{"checksum":"\#(String(repeating: "0", count: 8 - digits.count) + digits)","#.utf8)
  }

  private static let openingLength = opening(before: []).count
}

extension Envelope {
  init(bytes: [UInt8]) throws(SnapshotProblem) {
    // Some editors begin a file with a byte order mark.
    let text = bytes.dropFirst(bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0)
    let json: JSONValue
    do {
      json = try JSONParser.parse(text, limits: Self.limits)
    } catch {
      switch error.reason {
      case .tooLarge, .tooDeep: throw .notRestored(.overLimit, "\(error)")
      case .cutShort: throw .notRestored(.damaged, bytes.isEmpty ? "it is empty" : "\(error)")
      case .expected: throw .notRestored(.damaged, "it isn't JSON (\(error))")
      }
    }
    if let format = json["format"].int, format > Self.latestFormat {
      throw .notRestored(
        .newerVersion,
        "it has format \(format), and this release of Runnel reads \(Self.latestFormat)")
    }
    guard let format = json["format"].int, format >= 1, let version = json["version"].int,
      version >= 1,
      let state = json.object?["state"]
    else { throw .notRestored(.damaged, "it isn't a Runnel snapshot") }

    let routes = json.object?["routes"]
    // Without this, a damaged key would pass for a property that has since been added.
    if json.object?.count != (routes == nil ? 3 : 4) {
      var members = text.dropFirst(Self.openingLength)
      while let last = members.last, last != UInt8(ascii: "}") { members.removeLast() }
      guard text.starts(with: Self.opening(before: members)) else {
        throw .notRestored(
          .damaged, "it doesn't match its checksum",
          fix: #"To edit or reformat a snapshot, remove its "checksum"."#)
      }
    }
    self.init(format: format, version: version, state: state, routes: routes)
  }
}

// An ``AnnexedStorage`` adds a last member, `kept`, to the snapshots that Runnel has printed.
extension Envelope {
  private static let annexKey = Array(#","kept":"#.utf8)

  static func adding(annex: [JSONValue], to snapshot: [UInt8]) -> [UInt8] {
    guard !annex.isEmpty, isSealed(snapshot) else { return snapshot }
    var bytes = Array(snapshot.dropLast(2)) + annexKey + JSONPrinter.print(.array(annex))
    bytes.append(UInt8(ascii: "}"))
    seal(&bytes)
    return bytes
  }

  static func removingAnnex(from bytes: [UInt8]) -> (snapshot: [UInt8], annex: JSONValue?) {
    // The annex has no objects inside its entries, and a quote in a string is escaped.
    guard bytes.suffix(3).elementsEqual("]}\n".utf8), isSealed(bytes),
      let start = bytes.indices.last(where: { bytes[$0...].starts(with: annexKey) }),
      let annex = try? JSONParser.parse(bytes[(start + annexKey.count)...].dropLast(2))
    else { return (bytes, nil) }
    var snapshot = Array(bytes[..<start]) + "}".utf8
    seal(&snapshot)
    return (snapshot, annex)
  }

  private static func isSealed(_ bytes: [UInt8]) -> Bool {
    bytes.suffix(2).elementsEqual("}\n".utf8)
      && bytes.starts(with: opening(before: bytes.dropFirst(openingLength).dropLast()))
  }
}
