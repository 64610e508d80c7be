package dev.runnel.likes.android

import androidx.compose.foundation.lazy.rememberLazyListState
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.tooling.preview.Preview
import dev.runnel.LocalizedText
import dev.runnel.likes.Day
import dev.runnel.likes.FakeLikeHistoryStore
import dev.runnel.likes.Like
import dev.runnel.likes.LikeHistory
import dev.runnel.likes.LikeRow
import dev.runnel.likes.LoadPhase
import dev.runnel.likes.Paging

@Preview
@Composable
private fun LikeHistoryPreview() {
    MaterialTheme { LikeHistoryScreen(remember { FakeLikeHistoryStore(sampleHistory()) }, rememberLazyListState()) }
}

// No Swift runs in a preview, so the computed properties that the screen reads are given here.
private fun sampleHistory(): LikeHistory {
    val day = Day(2025, 3, 9, text = "2025-03-09")
    val rows = listOf(
        LikeRow(Like(1, "Amara", day), failure = null, id = 1),
        LikeRow(Like(2, "Bruno", day), failure = null, id = 2, errorMessage = LocalizedText.Entry("unknownError")),
        LikeRow(Like(3, "Chiyo", day), failure = null, id = 3),
    )
    return LikeHistory(
        rows = rows,
        likes = rows.map { it.like },
        pendingEdits = emptyList(),
        paging = Paging(LoadPhase.Loaded(), cursor = null, next = 3, hasMore = true),
        alert = null,
        userName = null,
    )
}
