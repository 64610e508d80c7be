/// One run of an effect, as a ``Monitor`` sees it.
public struct EffectInfo: Identifiable {
  /// How an effect ended.
  public enum Outcome: Sendable {
    /// It returned, or its `catch` took its error.
    case finished
    /// It threw, and had no `catch`.
    case failed
    /// It was cancelled.
    case cancelled
  }

  @MainActor private static var lastID = 0

  /// A number that no other effect in the process has.
  public let id: Int
  /// The feature that started the effect.
  public let feature: FeatureInstance
  /// The `id` that the feature gave the effect, if any.
  public let name: AnyHashable?
  /// The call that started the effect.
  public let site: CallSite
  /// Whether `feed` started it, so that it is meant to last as long as its feature.
  package var isFeed: Bool { kind == .feed }
  /// Whether it goes on after its feature has stopped.
  @MainActor package var outlivesFeature: Bool { kind.outlivesFeature || trace.isWrite }
  package let trace = EffectTrace()
  let secrecy = EffectSecrecy()
  private let kind: EffectKind

  @MainActor
  init(feature: FeatureInstance, name: AnyHashable?, site: CallSite, kind: EffectKind) {
    Self.lastID += 1
    self.id = Self.lastID
    (self.feature, self.name, self.site, self.kind) = (feature, name, site, kind)
  }
}

enum EffectKind {
  case ordinary
  /// It reads a sequence, and is meant to last as long as its feature.
  case feed
  /// It was queued, or its own send closed its feature. Only its id can cancel it.
  case write
  /// Nothing cancels it.
  case detached

  var outlivesFeature: Bool { self == .write || self == .detached }
}
