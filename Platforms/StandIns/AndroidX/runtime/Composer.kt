// The Compose compiler plugin writes calls to what is in this file.
package androidx.compose.runtime

sealed interface Composer {
    val skipping: Boolean
    val defaultsInvalid: Boolean
    val currentMarker: Int

    fun startReplaceGroup(key: Int)

    fun endReplaceGroup()

    fun startMovableGroup(key: Int, dataKey: Any?)

    fun endMovableGroup()

    fun startDefaults()

    fun endDefaults()

    fun startRestartGroup(key: Int): Composer

    fun endRestartGroup(): ScopeUpdateScope?

    fun endToMarker(marker: Int)

    fun skipToGroupEnd()

    fun shouldExecute(parametersChanged: Boolean, flags: Int): Boolean

    fun joinKey(left: Any?, right: Any?): Any

    fun rememberedValue(): Any?

    fun updateRememberedValue(value: Any?)

    fun changed(value: Any?): Boolean

    fun changedInstance(value: Any?): Boolean

    companion object {
        val Empty: Any = Any()
    }
}

interface ScopeUpdateScope {
    fun updateScope(block: (Composer, Int) -> Unit)
}

val currentComposer: Composer
    @ReadOnlyComposable @Composable
    get() = TODO()

inline fun <T> Composer.cache(invalid: Boolean, block: @DisallowComposableCalls () -> T): T = block()

fun sourceInformation(composer: Composer, sourceInformation: String) {}

fun sourceInformationMarkerStart(composer: Composer, key: Int, sourceInformation: String) {}

fun sourceInformationMarkerEnd(composer: Composer) {}

/** The plugin refuses a runtime that is too old. */
internal object ComposeVersion {
    @Suppress("ktlint:standard:property-naming")
    const val version: Int = 13000
}
