package dev.runnel.android

import android.content.Context
import android.content.res.Resources
import dev.runnel.ResourceResolver
import java.util.Locale

/**
 * Resolves texts, colours, images and fonts with a context's resources. Make one in `Activity.onCreate`:
 *
 * ```kotlin
 * val shared = AndroidResources(this, R.array.runnel_resources)
 * ```
 *
 * Nothing is looked up by name. The array refers to every resource, so shrinking keeps them and renaming does no harm.
 */
public class AndroidResources(private val context: Context, index: Int) : ResourceResolver<Int>(context.resources.pairs(index)) {
    override val locale: Locale get() = context.resources.configuration.locales[0]

    override fun template(id: Int): String = context.resources.getString(id)

    override fun template(id: Int, count: Int): String = context.resources.getQuantityString(id, count)
}

private fun Resources.pairs(array: Int): List<Pair<String, Int>> {
    val items = obtainTypedArray(array)
    try {
        return List(items.length() / 2) { checkNotNull(items.getString(2 * it)) to items.getResourceId(2 * it + 1, 0) }
    } finally {
        items.recycle()
    }
}
