package dev.runnel

import dev.runnel.wire.Writer

/** The bridge was misused, or refused a message. Each store shows a state that Swift had. */
public open class BridgeException(message: String, cause: Throwable? = null) : IllegalStateException(message, cause)

/** A value from Swift is nested more deeply than the limit. */
internal class TooDeepException(limit: Int) :
    BridgeException("A value is nested more than $limit levels deep. Flatten it, or don't make it public.")

/** The Kotlin code and the Swift library weren't built from the same sources. */
public class VersionMismatchException(message: String) : BridgeException(message)

/** A feature answered with an [error] that isn't of one of the app's public error types. */
public class SwiftException(public val error: SwiftError) : Exception("${error.type}: ${error.description}")

/** An answer can no longer come, because the feature dropped it or stopped. */
public class UnansweredException(message: String) : Exception(message)

/** An exception that reaches Swift as one of the module's own errors. Generated code has one for each. */
public abstract class SwiftErrorException(message: String) : Exception(message) {
    /** Writes the position of the error's type among the module's, and then the error. */
    public abstract fun write(writer: Writer)
}
