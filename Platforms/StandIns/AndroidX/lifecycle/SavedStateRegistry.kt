package androidx.savedstate

import android.os.Bundle

class SavedStateRegistry private constructor() {
    fun interface SavedStateProvider {
        fun saveState(): Bundle
    }
}
