import RunnelCoding

/// Checks a recording a line at a time, as it arrives, by the rules for a file.
package struct LineChecker {
  private var playback = Playback()
  private var number = 0

  package init() {}

  package var stepCount: Int { playback.stepCount }

  /// After an error, the checker is of no more use.
  package mutating func check(_ line: ArraySlice<UInt8>) throws(RecordingError) {
    number += 1
    let limits = JSONLimits(
      size: InspectorProtocol.lineLimit, depth: RecordingFormat.depthLimit + 8)
    let json: JSONValue
    do {
      json = try JSONParser.parse(line, limits: limits)
    } catch {
      throw RecordingError("this isn't JSON: \(error)", line: number)
    }
    do { try playback.play(json) } catch { throw RecordingError(error.message, line: number) }
  }
}
