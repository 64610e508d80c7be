import CRunnelBridge

// The native methods of `dev.runnel.Native`. Each takes the `JNIEnv` and the class first.

/// What an entry point returns when it wasn't called as the Kotlin runtime calls it.
private let misuse: Int32 = -1

/// Acts on the request in the first `length` bytes of `array`, and returns the size of the reply. The
/// reply is written to the array if it fits.
@_cdecl("Java_dev_runnel_Native_exchange")
@_spi(Glue) public func runnelExchange(
  _ env: UnsafeMutableRawPointer?, _: UnsafeMutableRawPointer?, _ array: UnsafeMutableRawPointer?,
  _ length: Int32
) -> Int32 {
  guard runnel_main_queue_is_current_thread(), array != nil else { return misuse }
  let capacity = runnel_jni_array_length(env, array)
  guard length >= 0, length <= capacity else { return misuse }
  let request = [UInt8](unsafeUninitializedCapacity: Int(length)) { buffer, count in
    runnel_jni_read_bytes(env, array, length, buffer.baseAddress)
    count = Int(length)
  }
  let reply = MainActor.assumeIsolated {
    Bridge.shared.exchange(request)
    return Bridge.shared.reply.bytes
  }
  return copy(reply, to: array, capacity: capacity, env)
}

/// Writes the last reply to a larger array.
@_cdecl("Java_dev_runnel_Native_collect")
@_spi(Glue) public func runnelCollect(
  _ env: UnsafeMutableRawPointer?, _: UnsafeMutableRawPointer?, _ array: UnsafeMutableRawPointer?
) -> Int32 {
  guard runnel_main_queue_is_current_thread(), array != nil else { return misuse }
  let reply = MainActor.assumeIsolated { Bridge.shared.reply.bytes }
  return copy(reply, to: array, capacity: runnel_jni_array_length(env, array), env)
}

/// Blocks a background thread until the main actor has work.
@_cdecl("Java_dev_runnel_Native_awaitWork")
@_spi(Glue) public func runnelAwaitWork(_: UnsafeMutableRawPointer?, _: UnsafeMutableRawPointer?)
  -> UInt8
{
  runnel_main_queue_await_work() ? 1 : 0
}

private func copy(
  _ reply: [UInt8], to array: UnsafeMutableRawPointer?, capacity: Int32,
  _ env: UnsafeMutableRawPointer?
) -> Int32 {
  guard let size = Int32(exactly: reply.count) else { return misuse }
  if size <= capacity { runnel_jni_write_bytes(env, array, size, reply) }
  return size
}
