import RunnelResources

/// A user's profile.
public struct User: Identifiable, Equatable, Codable, Sendable {
  /// A user's sex, as they gave it.
  public enum Sex: String, Codable, Sendable {
    case female, male, other

    var text: LocalizedText {
      switch self {
      case .female: .sexFemale
      case .male: .sexMale
      case .other: .sexOther
      }
    }
  }

  /// The user's id.
  public let id: Int
  /// The given name.
  public var name: String
  /// The family name.
  public var surname: String
  /// The date of birth.
  public var birthDate: Day
  /// The sex.
  public var sex: Sex
  /// The device that the user last signed in on.
  public var device: String

  /// Creates a user.
  public init(id: Int, name: String, surname: String, birthDate: Day, sex: Sex, device: String) {
    self.id = id
    self.name = name
    self.surname = surname
    self.birthDate = birthDate
    self.sex = sex
    self.device = device
  }

  /// The given name and the family name.
  public var fullName: String { "\(name) \(surname)" }
}
