// The android.jar of the check is API level 23. This package needs no import, as the real member of Configuration needs none.
package dev.runnel.android

import android.content.res.Configuration
import java.util.Locale

interface LocaleList {
    operator fun get(index: Int): Locale
}

val Configuration.locales: LocaleList get() = TODO()
