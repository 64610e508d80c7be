import CRunnelBridge

/// Works out the computed properties of values that Kotlin built.
///
/// It has its own entry point and touches no store, so Kotlin can ask in the middle of any request.
@_spi(Glue) public enum ComputedProperties {
  /// Reads the stored parts of the struct or the case that has this number, and makes the value.
  private typealias Rebuild = @MainActor (Int, BridgeReader) throws -> any BridgeWritable

  /// A reply that was too large for Kotlin's array.
  @MainActor private static var uncollected: [UInt8] = []

  /// Answers the question in the first `length` bytes of `array`, and returns the size of the reply.
  ///
  /// The reply is written to the array if it fits. If not, a call with a `length` of 0 collects it.
  /// The glue calls this from the native method `dev.runnel.wire.NativeValues.compute`.
  public static func answer(
    _ env: UnsafeMutableRawPointer?, _ array: UnsafeMutableRawPointer?, _ length: Int32,
    fingerprint: String, rebuild: @MainActor (Int, BridgeReader) throws -> any BridgeWritable
  ) -> Int32 {
    guard runnel_main_queue_is_current_thread(), array != nil else { return -1 }
    let capacity = runnel_jni_array_length(env, array)
    guard length >= 0, length <= capacity else { return -1 }
    let question = [UInt8](unsafeUninitializedCapacity: Int(length)) { buffer, count in
      if length > 0 { runnel_jni_read_bytes(env, array, length, buffer.baseAddress) }
      count = Int(length)
    }
    let bytes = MainActor.assumeIsolated {
      let bytes = question.isEmpty ? uncollected : reply(to: question, fingerprint, rebuild)
      uncollected = bytes.count > capacity ? bytes : []
      return bytes
    }
    guard let size = Int32(exactly: bytes.count) else { return -1 }
    if size <= capacity { runnel_jni_write_bytes(env, array, size, bytes) }
    return size
  }

  /// The reply is why there is no answer, or `nil` and then the whole value.
  @MainActor
  private static func reply(to question: [UInt8], _ fingerprint: String, _ rebuild: Rebuild)
    -> [UInt8]
  {
    var writer = BridgeWriter()
    do {
      let reader = BridgeReader(question)
      guard try reader.read(String.self) == fingerprint else {
        throw Refusal(reason: "The Kotlin was generated from another version of the Swift module.")
      }
      BridgeStandIn.wasInspected = false
      let value = try rebuild(reader.readTag(), reader)
      try reader.finish()
      writer.write(String?.none)
      writer.write(value)
      if BridgeStandIn.wasInspected {
        throw Refusal(reason: "Its type looks into a generic argument, which only Kotlin knows.")
      }
    } catch {
      writer = BridgeWriter()
      writer.write(Optional((error as? Refusal)?.reason ?? "\(error)"))
    }
    return writer.bytes
  }
}
