import Foundation
import Runnel

/// The benchmark's baseline: after each edit it sends all of its rows as JSON.
public struct JSONTable: Feature {
  private var rows: [Row]

  public init(count: Int) {
    rows = (0..<count).map(Row.init)
  }

  public enum Action { case edit(Int) }

  public typealias Output = String

  public mutating func update(_ action: Action, _ context: Context) {
    guard case .edit(let position) = action else { return }
    rows[position].count += 1
    if let json = try? JSONEncoder().encode(rows) {
      context.emit(String(decoding: json, as: UTF8.self))
    }
  }
}
