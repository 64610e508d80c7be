// Elsewhere, Foundation would add tens of megabytes to an app.
#if canImport(Darwin)
  import Foundation

  /// Keeps a small snapshot in `UserDefaults`, which decides when it reaches the disk.
  public struct UserDefaultsStorage: SnapshotStorage {
    private let key: String
    // Apple documents the class as thread-safe, but hasn't marked it `Sendable`.
    nonisolated(unsafe) private let defaults: UserDefaults

    fileprivate init(key: String, defaults: UserDefaults) {
      self.key = key
      self.defaults = defaults
    }

    /// The key's data, or `nil` if it has no value. Any other value reads as a damaged snapshot.
    ///
    /// - Throws: If the phone hasn't been unlocked since it started, when every key seems empty.
    public func read() throws -> [UInt8]? {
      if let bytes = bytes(at: key) { return bytes }
      // The app's own preferences can't be opened then either.
      let app = Bundle.main.bundleIdentifier ?? ""
      _ = try File(NSHomeDirectory() + "/Library/Preferences/\(app).plist").read(upTo: 1)
      return nil
    }

    /// Sets the key's data.
    public func write(_ snapshot: [UInt8]) {
      defaults.set(Data(snapshot), forKey: key)
    }

    /// Moves the value to `KEY.kept-1`, or a higher number, and returns that key.
    public func setAside() -> String {
      defer { defaults.removeObject(forKey: key) }
      return keep(object: defaults.object(forKey: key), as: .snapshot)
    }

    /// Removes the key and all that was kept.
    public func erase() {
      defaults.removeObject(forKey: key)
      listKept().forEach(remove)
    }

    private func bytes(at key: String) -> [UInt8]? {
      defaults.object(forKey: key).map { ($0 as? Data).map { [UInt8]($0) } ?? [] }
    }

    private var keptNames: [KeptName] {
      defaults.dictionaryRepresentation().keys.compactMap { KeptName($0, beside: key) }.sorted()
    }

    private func keep(object: Any?, as kind: KeptCopy.Kind) -> String {
      let place = key + KeptName(kind, after: keptNames).suffix
      defaults.set(object, forKey: place)
      defaults.set(secondsSince1970, forKey: place + ".time")
      return place
    }
  }

  extension UserDefaultsStorage: KeepingStorage {
    func keep(_ bytes: [UInt8], as kind: KeptCopy.Kind) -> String {
      keep(object: Data(bytes), as: kind)
    }

    func listKept() -> [KeptCopy] {
      keptNames.map { name in
        let place = key + name.suffix
        let time = defaults.object(forKey: place + ".time") as? Int
        // What was kept with no time is as old as its first listing.
        if time == nil { defaults.set(secondsSince1970, forKey: place + ".time") }
        return KeptCopy(name.kind, at: place, time: time ?? secondsSince1970) {
          bytes(at: place) ?? []
        }
      }
    }

    func remove(_ copy: KeptCopy) {
      defaults.removeObject(forKey: copy.place)
      defaults.removeObject(forKey: copy.place + ".time")
    }
  }

  extension UserDefaultsStorage: LocatedStorage {
    var location: AnyHashable { [ObjectIdentifier(defaults): key] }
  }

  extension SnapshotStorage where Self == UserDefaultsStorage {
    /// A key of `UserDefaults`.
    public static func userDefaults(
      _ key: String, in defaults: UserDefaults = .standard
    ) -> UserDefaultsStorage {
      UserDefaultsStorage(key: key, defaults: defaults)
    }
  }

  extension SnapshotStorage where Self == FileStorage {
    /// The file at a file URL.
    public static func file(_ url: URL) -> FileStorage {
      FileStorage(path: url.path(percentEncoded: false))
    }
  }
#endif
