// Generated from LikesLogic by `runnel-cli kotlin`. Don't edit it.
@file:Suppress("ktlint")

package dev.runnel.likes

import dev.runnel.AlertState
import dev.runnel.Connection
import dev.runnel.FakeStore
import dev.runnel.FeatureType
import dev.runnel.LocalizedText
import dev.runnel.Restorable
import dev.runnel.RouteEntry
import dev.runnel.RouteId
import dev.runnel.ServiceAdapter
import dev.runnel.ServiceCall
import dev.runnel.Store
import dev.runnel.SwiftErrorException
import dev.runnel.wire.AlertCodec
import dev.runnel.wire.Codec
import dev.runnel.wire.Codecs
import dev.runnel.wire.Computed
import dev.runnel.wire.ListCodec
import dev.runnel.wire.NullableCodec
import dev.runnel.wire.Questions
import dev.runnel.wire.Reader
import dev.runnel.wire.RouteEntryCodec
import dev.runnel.wire.Writer
import kotlinx.coroutines.flow.Flow

/** The screen that signs in and out. */
class Account(
    /** Who is signed in, as the session has it. */
    val userName: String?,
    /** The contents of the name field. */
    val text: String,
    canSignIn: Boolean? = null,
) {
    internal var computedInSwift = Computed(Computed.required(canSignIn))

    /** Whether the sign-in button is enabled. */
    val canSignIn: Boolean
        get() = this.computedInSwift.get(0, "Account.canSignIn") { askSwift(this) }

    fun copy(
        userName: String? = this.userName,
        text: String = this.text,
        canSignIn: Boolean? = null,
    ): Account {
        val copy = Account(userName, text, canSignIn)
        if (Computed.same(this.userName, copy.userName) && Computed.same(this.text, copy.text)) copy.computedInSwift = copy.computedInSwift.inheriting(this.computedInSwift)
        return copy
    }

    operator fun component1(): String? = this.userName
    operator fun component2(): String = this.text
    operator fun component3(): Boolean = this.canSignIn

    override fun equals(other: Any?): Boolean =
        this === other || other is Account && Computed.same(this.userName, other.userName) && Computed.same(this.text, other.text) && this.computedInSwift.agrees(other.computedInSwift, true)
    override fun hashCode(): Int = Computed.hash(0, userName, text)
    override fun toString(): String = "Account(userName=${userName}, text=${text}, canSignIn=${computedInSwift.describe(0)})"

    /** What the user can do on the screen. */
    sealed interface Action {
        /** Any field of the form. */
        data class Edit(val value: Account.Field) : Account.Action

        data object SignInTapped : Account.Action

        data object SignOutTapped : Account.Action
    }

    /** A new value for one field. */
    sealed interface Field {
        /** An edit that only Swift can make. It can't be sent. */
        data object UnknownField : Account.Field

        /** Who is signed in, as the session has it. */
        data class UserName(val value: String?) : Account.Field

        /** The contents of the name field. */
        data class Text(val value: String) : Account.Field
    }

    companion object {
        /** Creates a screen that follows the session once it starts. */
        fun create(): Account = accountType.make(0)
    }
}

/** The screen that lists the blocked rooms by month. */
class BlockHistory(
    /** The rooms, as the server gave them. */
    val rooms: List<BlockedRoom>,
    /** How loading stands. */
    val phase: LoadPhase,
    isEmpty: Boolean? = null,
    sections: List<BlockHistory.Section>? = null,
) {
    internal var computedInSwift = Computed(Computed.required(isEmpty), Computed.required(sections))

    /** Whether to say that nothing is blocked. */
    val isEmpty: Boolean
        get() = this.computedInSwift.get(0, "BlockHistory.isEmpty") { askSwift(this) }

    /** What the table shows, newest month first. */
    val sections: List<BlockHistory.Section>
        get() = this.computedInSwift.get(1, "BlockHistory.sections") { askSwift(this) }

    fun copy(
        rooms: List<BlockedRoom> = this.rooms,
        phase: LoadPhase = this.phase,
        isEmpty: Boolean? = null,
        sections: List<BlockHistory.Section>? = null,
    ): BlockHistory {
        val copy = BlockHistory(rooms, phase, isEmpty, sections)
        if (Computed.same(this.rooms, copy.rooms) && Computed.same(this.phase, copy.phase)) copy.computedInSwift = copy.computedInSwift.inheriting(this.computedInSwift)
        return copy
    }

    operator fun component1(): List<BlockedRoom> = this.rooms
    operator fun component2(): LoadPhase = this.phase
    operator fun component3(): Boolean = this.isEmpty
    operator fun component4(): List<BlockHistory.Section> = this.sections

    override fun equals(other: Any?): Boolean =
        this === other || other is BlockHistory && Computed.same(this.rooms, other.rooms) && Computed.same(this.phase, other.phase) && this.computedInSwift.agrees(other.computedInSwift, true)
    override fun hashCode(): Int = Computed.hash(0, rooms, phase)
    override fun toString(): String = "BlockHistory(rooms=${rooms}, phase=${phase}, isEmpty=${computedInSwift.describe(0)}, sections=${computedInSwift.describe(1)})"

    /** What the user can do on the screen. */
    enum class Action {
        /** Refreshes, or retries after a failure. */
        RELOAD,
    }

    /** The rooms that were blocked in one month. */
    class Section(
        /** The month, such as `2025-03`. */
        val title: String,
        /** The rooms, newest first. */
        val rooms: List<BlockedRoom>,
        id: String? = null,
    ) {
        internal var computedInSwift = Computed(Computed.required(id))

        /** The title, which no other section has. */
        val id: String
            get() = this.computedInSwift.get(0, "BlockHistory.Section.id", null)

        fun copy(
            title: String = this.title,
            rooms: List<BlockedRoom> = this.rooms,
            id: String? = null,
        ): Section {
            val copy = Section(title, rooms, id)
            if (Computed.same(this.title, copy.title) && Computed.same(this.rooms, copy.rooms)) copy.computedInSwift = copy.computedInSwift.inheriting(this.computedInSwift)
            return copy
        }

        operator fun component1(): String = this.title
        operator fun component2(): List<BlockedRoom> = this.rooms
        operator fun component3(): String = this.id

        override fun equals(other: Any?): Boolean =
            this === other || other is Section && Computed.same(this.title, other.title) && Computed.same(this.rooms, other.rooms) && this.computedInSwift.agrees(other.computedInSwift, false)
        override fun hashCode(): Int = Computed.hash(0, title, rooms)
        override fun toString(): String = "Section(title=${title}, rooms=${rooms}, id=${computedInSwift.describe(0)})"
    }

    companion object {
        /** Creates a screen that loads its rooms when it starts. */
        fun create(): BlockHistory = blockHistoryType.make(1)
    }
}

/** A chat room that was blocked. */
data class BlockedRoom(
    /** The room's id. */
    val id: Long,
    /** The room's name. */
    val name: String,
    /** When it was blocked. */
    val day: Day,
)

/** A list of ten items that asks before it removes one. Views see it through a ``CatalogModel``. */
data class Catalog(
    /** The numbers of the items, or `nil` until they have loaded. */
    val items: List<Long>?,
) {
    /** What can happen to the catalog. */
    sealed interface Action {
        data object Reload : Catalog.Action

        data class RequestRemoval(val value: Long) : Catalog.Action

        data class Remove(val value: Long) : Catalog.Action
    }

    /** What the catalog asks of its view. */
    sealed interface Output {
        data class ConfirmRemoval(val value: Long) : Catalog.Output
    }

    companion object {
        /** Creates a catalog that loads its items when it starts. */
        fun create(): Catalog = catalogType.make(2)
    }
}

/** A day of the Gregorian calendar, with no time and no time zone. */
class Day(
    /** The year. */
    val year: Long,
    /** The month, from 1. */
    val month: Long,
    /** The day of the month, from 1. */
    val day: Long,
    monthText: String? = null,
    text: String? = null,
) {
    internal var computedInSwift = Computed(Computed.required(monthText), Computed.required(text))

    /** The month, such as `2025-03`. */
    val monthText: String
        get() = this.computedInSwift.get(0, "Day.monthText") { askSwift(this) }

    /** The day, such as `2025-03-09`. */
    val text: String
        get() = this.computedInSwift.get(1, "Day.text") { askSwift(this) }

    fun copy(
        year: Long = this.year,
        month: Long = this.month,
        day: Long = this.day,
        monthText: String? = null,
        text: String? = null,
    ): Day {
        val copy = Day(year, month, day, monthText, text)
        if (Computed.same(this.year, copy.year) && Computed.same(this.month, copy.month) && Computed.same(this.day, copy.day)) copy.computedInSwift = copy.computedInSwift.inheriting(this.computedInSwift)
        return copy
    }

    operator fun component1(): Long = this.year
    operator fun component2(): Long = this.month
    operator fun component3(): Long = this.day
    operator fun component4(): String = this.monthText
    operator fun component5(): String = this.text

    override fun equals(other: Any?): Boolean =
        this === other || other is Day && Computed.same(this.year, other.year) && Computed.same(this.month, other.month) && Computed.same(this.day, other.day) && this.computedInSwift.agrees(other.computedInSwift, true)
    override fun hashCode(): Int = Computed.hash(0, year, month, day)
    override fun toString(): String = "Day(year=${year}, month=${month}, day=${day}, monthText=${computedInSwift.describe(0)}, text=${computedInSwift.describe(1)})"
}

/** A gain or a use of an item. */
class ItemRecord(
    /** The record's id. */
    val id: Long,
    /** The item's name. */
    val item: String,
    /** How many were gained, or used if it is negative. */
    val change: Long,
    /** When it happened. */
    val day: Day,
    changeText: String? = null,
) {
    internal var computedInSwift = Computed(Computed.required(changeText))

    /** The change with its sign, such as `+3`. */
    val changeText: String
        get() = this.computedInSwift.get(0, "ItemRecord.changeText") { askSwift(this) }

    fun copy(
        id: Long = this.id,
        item: String = this.item,
        change: Long = this.change,
        day: Day = this.day,
        changeText: String? = null,
    ): ItemRecord {
        val copy = ItemRecord(id, item, change, day, changeText)
        if (Computed.same(this.id, copy.id) && Computed.same(this.item, copy.item) && Computed.same(this.change, copy.change) && Computed.same(this.day, copy.day)) copy.computedInSwift = copy.computedInSwift.inheriting(this.computedInSwift)
        return copy
    }

    operator fun component1(): Long = this.id
    operator fun component2(): String = this.item
    operator fun component3(): Long = this.change
    operator fun component4(): Day = this.day
    operator fun component5(): String = this.changeText

    override fun equals(other: Any?): Boolean =
        this === other || other is ItemRecord && Computed.same(this.id, other.id) && Computed.same(this.item, other.item) && Computed.same(this.change, other.change) && Computed.same(this.day, other.day) && this.computedInSwift.agrees(other.computedInSwift, true)
    override fun hashCode(): Int = Computed.hash(0, id, item, change, day)
    override fun toString(): String = "ItemRecord(id=${id}, item=${item}, change=${change}, day=${day}, changeText=${computedInSwift.describe(0)})"
}

/** The screen that lists the items gained and used, a page at a time. */
class ItemReport(
    /** The records that are loaded, newest first. */
    val records: List<ItemRecord>,
    /** How loading stands. */
    val paging: Paging,
    isEmpty: Boolean? = null,
) {
    internal var computedInSwift = Computed(Computed.required(isEmpty))

    /** Whether to say that there are no records. */
    val isEmpty: Boolean
        get() = this.computedInSwift.get(0, "ItemReport.isEmpty") { askSwift(this) }

    fun copy(
        records: List<ItemRecord> = this.records,
        paging: Paging = this.paging,
        isEmpty: Boolean? = null,
    ): ItemReport {
        val copy = ItemReport(records, paging, isEmpty)
        if (Computed.same(this.records, copy.records) && Computed.same(this.paging, copy.paging)) copy.computedInSwift = copy.computedInSwift.inheriting(this.computedInSwift)
        return copy
    }

    operator fun component1(): List<ItemRecord> = this.records
    operator fun component2(): Paging = this.paging
    operator fun component3(): Boolean = this.isEmpty

    override fun equals(other: Any?): Boolean =
        this === other || other is ItemReport && Computed.same(this.records, other.records) && Computed.same(this.paging, other.paging) && this.computedInSwift.agrees(other.computedInSwift, true)
    override fun hashCode(): Int = Computed.hash(0, records, paging)
    override fun toString(): String = "ItemReport(records=${records}, paging=${paging}, isEmpty=${computedInSwift.describe(0)})"

    /** What the user can do on the screen. */
    sealed interface Action {
        data class Load(val value: Paging.Request) : ItemReport.Action
    }

    companion object {
        /** Creates a screen that loads its first page when it starts. */
        fun create(): ItemReport = itemReportType.make(3)
    }
}

/** A like that was sent to another user. */
data class Like(
    /** The id of the user who was liked. */
    val id: Long,
    /** What the list calls that user. It can be renamed. */
    val name: String,
    /** When the like was sent. */
    val day: Day,
)

/** A change to a like. Making it twice has the same result as making it once. */
sealed interface LikeEdit {
    /** The like that is changed. */
    val likeID: Long

    /** Takes the like back. */
    class Delete(
        val id: Long,
        likeID: Long? = null,
    ) : LikeEdit {
        internal var computedInSwift = Computed(Computed.required(likeID))

        override val likeID: Long
            get() = this.computedInSwift.get(0, "LikeEdit.Delete.likeID") { askSwift(this) }

        fun copy(
            id: Long = this.id,
            likeID: Long? = null,
        ): Delete {
            val copy = Delete(id, likeID)
            if (Computed.same(this.id, copy.id)) copy.computedInSwift = copy.computedInSwift.inheriting(this.computedInSwift)
            return copy
        }

        operator fun component1(): Long = this.id
        operator fun component2(): Long = this.likeID

        override fun equals(other: Any?): Boolean =
            this === other || other is Delete && Computed.same(this.id, other.id) && this.computedInSwift.agrees(other.computedInSwift, true)
        override fun hashCode(): Int = Computed.hash(0, id)
        override fun toString(): String = "Delete(id=${id}, likeID=${computedInSwift.describe(0)})"
    }

    /** Gives the like another name. */
    class Rename(
        val id: Long,
        val name: String,
        likeID: Long? = null,
    ) : LikeEdit {
        internal var computedInSwift = Computed(Computed.required(likeID))

        override val likeID: Long
            get() = this.computedInSwift.get(0, "LikeEdit.Rename.likeID") { askSwift(this) }

        fun copy(
            id: Long = this.id,
            name: String = this.name,
            likeID: Long? = null,
        ): Rename {
            val copy = Rename(id, name, likeID)
            if (Computed.same(this.id, copy.id) && Computed.same(this.name, copy.name)) copy.computedInSwift = copy.computedInSwift.inheriting(this.computedInSwift)
            return copy
        }

        operator fun component1(): Long = this.id
        operator fun component2(): String = this.name
        operator fun component3(): Long = this.likeID

        override fun equals(other: Any?): Boolean =
            this === other || other is Rename && Computed.same(this.id, other.id) && Computed.same(this.name, other.name) && this.computedInSwift.agrees(other.computedInSwift, true)
        override fun hashCode(): Int = Computed.hash(1, id, name)
        override fun toString(): String = "Rename(id=${id}, name=${name}, likeID=${computedInSwift.describe(0)})"
    }
}

/**
 * The likes that were sent, a page at a time.
 *
 * Edits are optimistic. The rows are always what the server last said with the unanswered edits
 * laid over it. So a rollback only forgets an edit, and a page that arrives meanwhile can't undo one.
 */
class LikeHistory(
    /** What the list shows. */
    val rows: List<LikeRow>,
    /** What the server last said. */
    val likes: List<Like>,
    /** The edits that the server hasn't answered, oldest first. */
    val pendingEdits: List<LikeEdit>,
    /** How loading stands. */
    val paging: Paging,
    /** The question before a deletion. Its answer is sent as ``Action/edit(_:)``. */
    val alert: AlertState<LikeEdit>?,
    /** Who is signed in, as the session has it. */
    val userName: String?,
    isEmpty: Boolean? = null,
    total: LocalizedText? = Computed.omitted(1),
) {
    internal var computedInSwift = Computed(Computed.required(isEmpty), Computed.optional(1, total))

    /** Whether to say that there are no likes. */
    val isEmpty: Boolean
        get() = this.computedInSwift.get(0, "LikeHistory.isEmpty") { askSwift(this) }

    /** How many likes there are, once every page has loaded. */
    val total: LocalizedText?
        get() = this.computedInSwift.get(1, "LikeHistory.total") { askSwift(this) }

    fun copy(
        rows: List<LikeRow> = this.rows,
        likes: List<Like> = this.likes,
        pendingEdits: List<LikeEdit> = this.pendingEdits,
        paging: Paging = this.paging,
        alert: AlertState<LikeEdit>? = this.alert,
        userName: String? = this.userName,
        isEmpty: Boolean? = null,
        total: LocalizedText? = Computed.omitted(1),
    ): LikeHistory {
        val copy = LikeHistory(rows, likes, pendingEdits, paging, alert, userName, isEmpty, total)
        if (Computed.same(this.rows, copy.rows) && Computed.same(this.likes, copy.likes) && Computed.same(this.pendingEdits, copy.pendingEdits) && Computed.same(this.paging, copy.paging) && Computed.same(this.alert, copy.alert) && Computed.same(this.userName, copy.userName)) copy.computedInSwift = copy.computedInSwift.inheriting(this.computedInSwift)
        return copy
    }

    operator fun component1(): List<LikeRow> = this.rows
    operator fun component2(): List<Like> = this.likes
    operator fun component3(): List<LikeEdit> = this.pendingEdits
    operator fun component4(): Paging = this.paging
    operator fun component5(): AlertState<LikeEdit>? = this.alert
    operator fun component6(): String? = this.userName
    operator fun component7(): Boolean = this.isEmpty
    operator fun component8(): LocalizedText? = this.total

    override fun equals(other: Any?): Boolean =
        this === other || other is LikeHistory && Computed.same(this.rows, other.rows) && Computed.same(this.likes, other.likes) && Computed.same(this.pendingEdits, other.pendingEdits) && Computed.same(this.paging, other.paging) && Computed.same(this.alert, other.alert) && Computed.same(this.userName, other.userName) && this.computedInSwift.agrees(other.computedInSwift, true)
    override fun hashCode(): Int = Computed.hash(0, rows, likes, pendingEdits, paging, alert, userName)
    override fun toString(): String = "LikeHistory(rows=${rows}, likes=${likes}, pendingEdits=${pendingEdits}, paging=${paging}, alert=${alert}, userName=${userName}, isEmpty=${computedInSwift.describe(0)}, total=${computedInSwift.describe(1)})"

    /** What can happen to the history. */
    sealed interface Action {
        data class Load(val value: Paging.Request) : LikeHistory.Action

        data class Edit(val value: LikeEdit) : LikeHistory.Action

        data class Row(val value1: Long, val value2: LikeRow.Output) : LikeHistory.Action

        data class PageLoaded(val value: Page<Like>) : LikeHistory.Action

        data class EditAnswered(val value1: LikeEdit, val value2: RepositoryError?) : LikeHistory.Action
    }

    /** What the history asks of the app. */
    sealed interface Output {
        data class ShowUser(val value: Long) : LikeHistory.Output

        data class ShowRename(val value: Like) : LikeHistory.Output

        data class Toast(val value: LocalizedText) : LikeHistory.Output
    }

    companion object {
        /** Creates a history that loads its first page when it starts. */
        fun create(): LikeHistory = likeHistoryType.make(4)
    }
}

/** One row of the like history. */
class LikeRow(
    /** The like, with any edit that is still being saved. */
    val like: Like,
    /** The latest edit, if it failed. */
    val failure: LikeRow.Failure?,
    id: Long? = null,
    errorMessage: LocalizedText? = Computed.omitted(1),
) {
    internal var computedInSwift = Computed(Computed.required(id), Computed.optional(1, errorMessage))

    /** The like's id. */
    val id: Long
        get() = this.computedInSwift.get(0, "LikeRow.id") { askSwift(this) }

    /** What to show beside a retry button, if an edit failed. */
    val errorMessage: LocalizedText?
        get() = this.computedInSwift.get(1, "LikeRow.errorMessage") { askSwift(this) }

    fun copy(
        like: Like = this.like,
        failure: LikeRow.Failure? = this.failure,
        id: Long? = null,
        errorMessage: LocalizedText? = Computed.omitted(1),
    ): LikeRow {
        val copy = LikeRow(like, failure, id, errorMessage)
        if (Computed.same(this.like, copy.like) && Computed.same(this.failure, copy.failure)) copy.computedInSwift = copy.computedInSwift.inheriting(this.computedInSwift)
        return copy
    }

    operator fun component1(): Like = this.like
    operator fun component2(): LikeRow.Failure? = this.failure
    operator fun component3(): Long = this.id
    operator fun component4(): LocalizedText? = this.errorMessage

    override fun equals(other: Any?): Boolean =
        this === other || other is LikeRow && Computed.same(this.like, other.like) && Computed.same(this.failure, other.failure) && this.computedInSwift.agrees(other.computedInSwift, true)
    override fun hashCode(): Int = Computed.hash(0, like, failure)
    override fun toString(): String = "LikeRow(like=${like}, failure=${failure}, id=${computedInSwift.describe(0)}, errorMessage=${computedInSwift.describe(1)})"

    /** What the user can do to a row. */
    enum class Action {
        TAPPED,
        RENAME_TAPPED,
        DELETE_TAPPED,
        RETRY_TAPPED,
    }

    /** An edit that the server didn't take. */
    class Failure(
        /** What was tried. */
        val edit: LikeEdit,
        /** Why it failed. */
        val error: RepositoryError,
        message: LocalizedText? = null,
    ) {
        internal var computedInSwift = Computed(Computed.required(message))

        /** What went wrong, for the user. */
        val message: LocalizedText
            get() = this.computedInSwift.get(0, "LikeRow.Failure.message") { askSwift(this) }

        fun copy(
            edit: LikeEdit = this.edit,
            error: RepositoryError = this.error,
            message: LocalizedText? = null,
        ): Failure {
            val copy = Failure(edit, error, message)
            if (Computed.same(this.edit, copy.edit) && Computed.same(this.error, copy.error)) copy.computedInSwift = copy.computedInSwift.inheriting(this.computedInSwift)
            return copy
        }

        operator fun component1(): LikeEdit = this.edit
        operator fun component2(): RepositoryError = this.error
        operator fun component3(): LocalizedText = this.message

        override fun equals(other: Any?): Boolean =
            this === other || other is Failure && Computed.same(this.edit, other.edit) && Computed.same(this.error, other.error) && this.computedInSwift.agrees(other.computedInSwift, true)
        override fun hashCode(): Int = Computed.hash(0, edit, error)
        override fun toString(): String = "Failure(edit=${edit}, error=${error}, message=${computedInSwift.describe(0)})"
    }

    /** What a row asks of the history. */
    sealed interface Output {
        data object Open : LikeRow.Output

        data object Rename : LikeRow.Output

        data object Delete : LikeRow.Output

        data class Retry(val value: LikeEdit) : LikeRow.Output
    }

    companion object {
        /** Creates a row. */
        fun create(like: Like, failure: LikeRow.Failure? = null): LikeRow = likeRowType.make(5) {
            it.write(LikeCodec, like)
            it.write(NullableCodec(LikeRowFailureCodec), failure)
        }
    }
}

/** The whole app: the session, the like history, the screens pushed over it, and the rename sheet. */
data class LikesRoot(
    /** Who is signed in. Every screen reaches it through its services. */
    val session: Session,
    /** The first screen. */
    val history: LikeHistory,
    /** The screens above it. */
    val path: List<RouteEntry<LikesRoot.Route>>,
    /** The rename sheet, while it is open. */
    val rename: Rename?,
) {
    /** What can happen to the app. */
    sealed interface Action {
        data class Open(val value: LikesRoot.Route) : LikesRoot.Action

        data class History(val value: LikeHistory.Output) : LikesRoot.Action

        data class UserInfo(val value: dev.runnel.likes.UserInfo.Output) : LikesRoot.Action

        data class Search(val value: UserSearch.Output) : LikesRoot.Action

        data class Rename(val value: dev.runnel.likes.Rename.Output) : LikesRoot.Action
    }

    /** What the app asks its view to do. */
    sealed interface Output {
        data class Toast(val value: LocalizedText) : LikesRoot.Output
    }

    /** A screen on the navigation stack. */
    sealed interface Route {
        data class UserInfo(val value: dev.runnel.likes.UserInfo) : LikesRoot.Route

        data class BlockHistory(val value: dev.runnel.likes.BlockHistory) : LikesRoot.Route

        data class ItemReport(val value: dev.runnel.likes.ItemReport) : LikesRoot.Route

        data class Search(val value: UserSearch) : LikesRoot.Route

        data class Catalog(val value: dev.runnel.likes.Catalog) : LikesRoot.Route

        data class Account(val value: dev.runnel.likes.Account) : LikesRoot.Route

        /** A plain route: it has no feature, and is pushed and popped all the same. */
        data object Settings : LikesRoot.Route
    }

    companion object {
        /** Creates the app as it is at launch. */
        fun create(): LikesRoot = likesRootType.make(6)
    }
}

/**
 * How a screen's latest request stands.
 *
 * It is kept apart from the data, so that loading again or failing loses nothing. A screen begins
 * in ``loading`` and its `start` makes the request, which also resumes one that was saved midway.
 */
sealed interface LoadPhase {
    /** Whether to show progress. */
    val isLoading: Boolean

    /** What to show beside a retry button, if the request failed. */
    val errorMessage: LocalizedText?

    /** The answer hasn't come yet. */
    class Loading(
        isLoading: Boolean? = null,
        errorMessage: LocalizedText? = Computed.omitted(1),
    ) : LoadPhase {
        internal var computedInSwift = Computed(Computed.required(isLoading), Computed.optional(1, errorMessage))

        override val isLoading: Boolean
            get() = this.computedInSwift.get(0, "LoadPhase.Loading.isLoading") { askSwift(this) }

        override val errorMessage: LocalizedText?
            get() = this.computedInSwift.get(1, "LoadPhase.Loading.errorMessage") { askSwift(this) }

        fun copy(
            isLoading: Boolean? = null,
            errorMessage: LocalizedText? = Computed.omitted(1),
        ): Loading {
            val copy = Loading(isLoading, errorMessage)
            copy.computedInSwift = copy.computedInSwift.inheriting(this.computedInSwift)
            return copy
        }

        operator fun component1(): Boolean = this.isLoading
        operator fun component2(): LocalizedText? = this.errorMessage

        override fun equals(other: Any?): Boolean =
            this === other || other is Loading && this.computedInSwift.agrees(other.computedInSwift, true)
        override fun hashCode(): Int = Computed.hash(0)
        override fun toString(): String = "Loading(isLoading=${computedInSwift.describe(0)}, errorMessage=${computedInSwift.describe(1)})"
    }

    /** The request succeeded. */
    class Loaded(
        isLoading: Boolean? = null,
        errorMessage: LocalizedText? = Computed.omitted(1),
    ) : LoadPhase {
        internal var computedInSwift = Computed(Computed.required(isLoading), Computed.optional(1, errorMessage))

        override val isLoading: Boolean
            get() = this.computedInSwift.get(0, "LoadPhase.Loaded.isLoading") { askSwift(this) }

        override val errorMessage: LocalizedText?
            get() = this.computedInSwift.get(1, "LoadPhase.Loaded.errorMessage") { askSwift(this) }

        fun copy(
            isLoading: Boolean? = null,
            errorMessage: LocalizedText? = Computed.omitted(1),
        ): Loaded {
            val copy = Loaded(isLoading, errorMessage)
            copy.computedInSwift = copy.computedInSwift.inheriting(this.computedInSwift)
            return copy
        }

        operator fun component1(): Boolean = this.isLoading
        operator fun component2(): LocalizedText? = this.errorMessage

        override fun equals(other: Any?): Boolean =
            this === other || other is Loaded && this.computedInSwift.agrees(other.computedInSwift, true)
        override fun hashCode(): Int = Computed.hash(1)
        override fun toString(): String = "Loaded(isLoading=${computedInSwift.describe(0)}, errorMessage=${computedInSwift.describe(1)})"
    }

    /** The request failed, and can be retried. */
    class Failed(
        val value: RepositoryError,
        isLoading: Boolean? = null,
        errorMessage: LocalizedText? = Computed.omitted(1),
    ) : LoadPhase {
        internal var computedInSwift = Computed(Computed.required(isLoading), Computed.optional(1, errorMessage))

        override val isLoading: Boolean
            get() = this.computedInSwift.get(0, "LoadPhase.Failed.isLoading") { askSwift(this) }

        override val errorMessage: LocalizedText?
            get() = this.computedInSwift.get(1, "LoadPhase.Failed.errorMessage") { askSwift(this) }

        fun copy(
            value: RepositoryError = this.value,
            isLoading: Boolean? = null,
            errorMessage: LocalizedText? = Computed.omitted(1),
        ): Failed {
            val copy = Failed(value, isLoading, errorMessage)
            if (Computed.same(this.value, copy.value)) copy.computedInSwift = copy.computedInSwift.inheriting(this.computedInSwift)
            return copy
        }

        operator fun component1(): RepositoryError = this.value
        operator fun component2(): Boolean = this.isLoading
        operator fun component3(): LocalizedText? = this.errorMessage

        override fun equals(other: Any?): Boolean =
            this === other || other is Failed && Computed.same(this.value, other.value) && this.computedInSwift.agrees(other.computedInSwift, true)
        override fun hashCode(): Int = Computed.hash(2, value)
        override fun toString(): String = "Failed(value=${value}, isLoading=${computedInSwift.describe(0)}, errorMessage=${computedInSwift.describe(1)})"
    }
}

/** A part of a long list. It may repeat items of earlier pages. */
data class Page<out Item>(
    /** The items, newest first. */
    val items: List<Item>,
    /** The cursor that asks for the following page, or `nil` if this is the last. */
    val next: Long?,
)

/** Where a paged list stands: which page it asked for last, how that went, and which comes next. */
class Paging(
    /** How the latest request stands. */
    val phase: LoadPhase,
    /** The cursor of the latest request, or `nil` for the first page. */
    val cursor: Long?,
    /** The cursor of the page after those that are loaded, if there is one. */
    val next: Long?,
    hasMore: Boolean? = null,
) {
    internal var computedInSwift = Computed(Computed.required(hasMore))

    /** Whether there are pages beyond those that are loaded. */
    val hasMore: Boolean
        get() = this.computedInSwift.get(0, "Paging.hasMore") { askSwift(this) }

    fun copy(
        phase: LoadPhase = this.phase,
        cursor: Long? = this.cursor,
        next: Long? = this.next,
        hasMore: Boolean? = null,
    ): Paging {
        val copy = Paging(phase, cursor, next, hasMore)
        if (Computed.same(this.phase, copy.phase) && Computed.same(this.cursor, copy.cursor) && Computed.same(this.next, copy.next)) copy.computedInSwift = copy.computedInSwift.inheriting(this.computedInSwift)
        return copy
    }

    operator fun component1(): LoadPhase = this.phase
    operator fun component2(): Long? = this.cursor
    operator fun component3(): Long? = this.next
    operator fun component4(): Boolean = this.hasMore

    override fun equals(other: Any?): Boolean =
        this === other || other is Paging && Computed.same(this.phase, other.phase) && Computed.same(this.cursor, other.cursor) && Computed.same(this.next, other.next) && this.computedInSwift.agrees(other.computedInSwift, true)
    override fun hashCode(): Int = Computed.hash(0, phase, cursor, next)
    override fun toString(): String = "Paging(phase=${phase}, cursor=${cursor}, next=${next}, hasMore=${computedInSwift.describe(0)})"

    /** What a user can ask of a paged list. */
    enum class Request {
        /** Replace the list with its first page, once that has loaded. */
        REFRESH,
        /** Add the next page. */
        MORE,
        /** Repeat the request that failed. */
        RETRY,
    }
}

/** The sheet that asks for a like's new name. */
class Rename(
    /** The like's id. */
    val id: Long,
    /** The contents of the text field. */
    val text: String,
    name: String? = null,
    canSave: Boolean? = null,
) {
    internal var computedInSwift = Computed(Computed.required(name), Computed.required(canSave))

    /** The name to save: the text, with stray white space removed. */
    val name: String
        get() = this.computedInSwift.get(0, "Rename.name", null)

    /** Whether the save button is enabled. */
    val canSave: Boolean
        get() = this.computedInSwift.get(1, "Rename.canSave", null)

    fun copy(
        id: Long = this.id,
        text: String = this.text,
        name: String? = null,
        canSave: Boolean? = null,
    ): Rename {
        val copy = Rename(id, text, name, canSave)
        if (Computed.same(this.id, copy.id) && Computed.same(this.text, copy.text)) copy.computedInSwift = copy.computedInSwift.inheriting(this.computedInSwift)
        return copy
    }

    operator fun component1(): Long = this.id
    operator fun component2(): String = this.text
    operator fun component3(): String = this.name
    operator fun component4(): Boolean = this.canSave

    override fun equals(other: Any?): Boolean =
        this === other || other is Rename && Computed.same(this.id, other.id) && Computed.same(this.text, other.text) && this.computedInSwift.agrees(other.computedInSwift, false)
    override fun hashCode(): Int = Computed.hash(0, id, text)
    override fun toString(): String = "Rename(id=${id}, text=${text}, name=${computedInSwift.describe(0)}, canSave=${computedInSwift.describe(1)})"

    /** What the user can do in the sheet. */
    sealed interface Action {
        data class Typed(val value: String) : Rename.Action

        data object SaveTapped : Rename.Action

        data object CancelTapped : Rename.Action
    }

    /** The sheet's result. */
    sealed interface Output {
        data class Submitted(val value: LikeEdit) : Rename.Output
    }

    companion object {
        /** Creates a sheet whose field holds the like's present name. */
        fun create(like: Like): Rename = renameType.make(7) {
            it.write(LikeCodec, like)
        }
    }
}

/** Where the app's data comes from. A call that fails throws a ``RepositoryError``. */
interface Repository {
    /** A page of the like history: the first if `cursor` is `nil`. */
    suspend fun likes(cursor: Long?): Page<Like>

    /** Deletes or renames a like. */
    suspend fun save(edit: LikeEdit)

    /** Every blocked room, in any order. */
    suspend fun blockedRooms(): List<BlockedRoom>

    /** A page of the item report: the first if `cursor` is `nil`. */
    suspend fun itemRecords(cursor: Long?): Page<ItemRecord>

    /** One user's profile. */
    suspend fun user(id: Long): User

    /** A page of the users whose full name contains `query`, in any case: the first if `cursor` is `nil`. */
    suspend fun users(query: String, cursor: Long?): Page<User>
}

/** Why a request failed, as plain data that state can hold. */
sealed interface RepositoryError {
    /** A sentence for the user. */
    val message: LocalizedText

    /** No answer came. */
    class Unreachable(
        message: LocalizedText? = null,
    ) : RepositoryError {
        internal var computedInSwift = Computed(Computed.required(message))

        override val message: LocalizedText
            get() = this.computedInSwift.get(0, "RepositoryError.Unreachable.message") { askSwift(this) }

        fun copy(
            message: LocalizedText? = null,
        ): Unreachable {
            val copy = Unreachable(message)
            copy.computedInSwift = copy.computedInSwift.inheriting(this.computedInSwift)
            return copy
        }

        operator fun component1(): LocalizedText = this.message

        override fun equals(other: Any?): Boolean =
            this === other || other is Unreachable && this.computedInSwift.agrees(other.computedInSwift, true)
        override fun hashCode(): Int = Computed.hash(0)
        override fun toString(): String = "Unreachable(message=${computedInSwift.describe(0)})"
    }

    /** The server answered with an error status. */
    class Refused(
        val status: Long,
        message: LocalizedText? = null,
    ) : RepositoryError {
        internal var computedInSwift = Computed(Computed.required(message))

        override val message: LocalizedText
            get() = this.computedInSwift.get(0, "RepositoryError.Refused.message") { askSwift(this) }

        fun copy(
            status: Long = this.status,
            message: LocalizedText? = null,
        ): Refused {
            val copy = Refused(status, message)
            if (Computed.same(this.status, copy.status)) copy.computedInSwift = copy.computedInSwift.inheriting(this.computedInSwift)
            return copy
        }

        operator fun component1(): Long = this.status
        operator fun component2(): LocalizedText = this.message

        override fun equals(other: Any?): Boolean =
            this === other || other is Refused && Computed.same(this.status, other.status) && this.computedInSwift.agrees(other.computedInSwift, true)
        override fun hashCode(): Int = Computed.hash(1, status)
        override fun toString(): String = "Refused(status=${status}, message=${computedInSwift.describe(0)})"
    }

    /** The answer wasn't what the API promises. */
    class Malformed(
        message: LocalizedText? = null,
    ) : RepositoryError {
        internal var computedInSwift = Computed(Computed.required(message))

        override val message: LocalizedText
            get() = this.computedInSwift.get(0, "RepositoryError.Malformed.message") { askSwift(this) }

        fun copy(
            message: LocalizedText? = null,
        ): Malformed {
            val copy = Malformed(message)
            copy.computedInSwift = copy.computedInSwift.inheriting(this.computedInSwift)
            return copy
        }

        operator fun component1(): LocalizedText = this.message

        override fun equals(other: Any?): Boolean =
            this === other || other is Malformed && this.computedInSwift.agrees(other.computedInSwift, true)
        override fun hashCode(): Int = Computed.hash(2)
        override fun toString(): String = "Malformed(message=${computedInSwift.describe(0)})"
    }

    /** The repository threw an error of some other type. */
    class Unknown(
        message: LocalizedText? = null,
    ) : RepositoryError {
        internal var computedInSwift = Computed(Computed.required(message))

        override val message: LocalizedText
            get() = this.computedInSwift.get(0, "RepositoryError.Unknown.message") { askSwift(this) }

        fun copy(
            message: LocalizedText? = null,
        ): Unknown {
            val copy = Unknown(message)
            copy.computedInSwift = copy.computedInSwift.inheriting(this.computedInSwift)
            return copy
        }

        operator fun component1(): LocalizedText = this.message

        override fun equals(other: Any?): Boolean =
            this === other || other is Unknown && this.computedInSwift.agrees(other.computedInSwift, true)
        override fun hashCode(): Int = Computed.hash(3)
        override fun toString(): String = "Unknown(message=${computedInSwift.describe(0)})"
    }
}

/** Who is signed in. Screens follow it, and change it only by sending it actions. */
data class Session(
    /** The user's name, or `nil` if nobody is signed in. */
    val userName: String?,
) {
    /** What a screen can ask of the session. */
    sealed interface Action {
        data class SignIn(val name: String) : Session.Action

        data object SignOut : Session.Action
    }

    companion object {
        /** Creates a session with nobody signed in. */
        fun create(): Session = sessionType.make(8)
    }
}

/** A user's profile. */
class User(
    /** The user's id. */
    val id: Long,
    /** The given name. */
    val name: String,
    /** The family name. */
    val surname: String,
    /** The date of birth. */
    val birthDate: Day,
    /** The sex. */
    val sex: User.Sex,
    /** The device that the user last signed in on. */
    val device: String,
    fullName: String? = null,
) {
    internal var computedInSwift = Computed(Computed.required(fullName))

    /** The given name and the family name. */
    val fullName: String
        get() = this.computedInSwift.get(0, "User.fullName") { askSwift(this) }

    fun copy(
        id: Long = this.id,
        name: String = this.name,
        surname: String = this.surname,
        birthDate: Day = this.birthDate,
        sex: User.Sex = this.sex,
        device: String = this.device,
        fullName: String? = null,
    ): User {
        val copy = User(id, name, surname, birthDate, sex, device, fullName)
        if (Computed.same(this.id, copy.id) && Computed.same(this.name, copy.name) && Computed.same(this.surname, copy.surname) && Computed.same(this.birthDate, copy.birthDate) && Computed.same(this.sex, copy.sex) && Computed.same(this.device, copy.device)) copy.computedInSwift = copy.computedInSwift.inheriting(this.computedInSwift)
        return copy
    }

    operator fun component1(): Long = this.id
    operator fun component2(): String = this.name
    operator fun component3(): String = this.surname
    operator fun component4(): Day = this.birthDate
    operator fun component5(): User.Sex = this.sex
    operator fun component6(): String = this.device
    operator fun component7(): String = this.fullName

    override fun equals(other: Any?): Boolean =
        this === other || other is User && Computed.same(this.id, other.id) && Computed.same(this.name, other.name) && Computed.same(this.surname, other.surname) && Computed.same(this.birthDate, other.birthDate) && Computed.same(this.sex, other.sex) && Computed.same(this.device, other.device) && this.computedInSwift.agrees(other.computedInSwift, true)
    override fun hashCode(): Int = Computed.hash(0, id, name, surname, birthDate, sex, device)
    override fun toString(): String = "User(id=${id}, name=${name}, surname=${surname}, birthDate=${birthDate}, sex=${sex}, device=${device}, fullName=${computedInSwift.describe(0)})"

    /** A user's sex, as they gave it. */
    enum class Sex {
        FEMALE,
        MALE,
        OTHER,
    }
}

/** The screen that shows one user's profile. */
class UserInfo(
    /** The user's id. */
    val id: Long,
    /** The profile, once it has loaded. */
    val user: User?,
    /** How loading stands. */
    val phase: LoadPhase,
    fields: List<UserInfo.Field>? = null,
) {
    internal var computedInSwift = Computed(Computed.required(fields))

    /** What the screen shows. */
    val fields: List<UserInfo.Field>
        get() = this.computedInSwift.get(0, "UserInfo.fields") { askSwift(this) }

    fun copy(
        id: Long = this.id,
        user: User? = this.user,
        phase: LoadPhase = this.phase,
        fields: List<UserInfo.Field>? = null,
    ): UserInfo {
        val copy = UserInfo(id, user, phase, fields)
        if (Computed.same(this.id, copy.id) && Computed.same(this.user, copy.user) && Computed.same(this.phase, copy.phase)) copy.computedInSwift = copy.computedInSwift.inheriting(this.computedInSwift)
        return copy
    }

    operator fun component1(): Long = this.id
    operator fun component2(): User? = this.user
    operator fun component3(): LoadPhase = this.phase
    operator fun component4(): List<UserInfo.Field> = this.fields

    override fun equals(other: Any?): Boolean =
        this === other || other is UserInfo && Computed.same(this.id, other.id) && Computed.same(this.user, other.user) && Computed.same(this.phase, other.phase) && this.computedInSwift.agrees(other.computedInSwift, true)
    override fun hashCode(): Int = Computed.hash(0, id, user, phase)
    override fun toString(): String = "UserInfo(id=${id}, user=${user}, phase=${phase}, fields=${computedInSwift.describe(0)})"

    /** What the user can do on the screen. */
    enum class Action {
        /** Refreshes, or retries after a failure. */
        RELOAD,
    }

    /** One labelled value of the profile. */
    data class Field(
        /** What the value is. */
        val label: LocalizedText,
        /** The value, ready to show. */
        val value: LocalizedText,
    )

    /** What the screen asks of the app. */
    sealed interface Output {
        data class Toast(val value: LocalizedText) : UserInfo.Output
    }

    companion object {
        /** Creates a screen that loads its user when it starts. */
        fun create(id: Long): UserInfo = userInfoType.make(9) {
            it.write(Codecs.long, id)
        }
    }
}

/** The screen that finds users by name as you type, a page at a time. */
class UserSearch(
    /** The contents of the text field. */
    val text: String,
    /** The users that have been found for the query. */
    val users: List<User>,
    /** How loading stands. */
    val paging: Paging,
    query: String? = null,
    isEmpty: Boolean? = null,
    hasFailed: Boolean? = null,
) {
    internal var computedInSwift = Computed(Computed.required(query), Computed.required(isEmpty), Computed.required(hasFailed))

    /** What to search for: the text, with stray white space removed. */
    val query: String
        get() = this.computedInSwift.get(0, "UserSearch.query") { askSwift(this) }

    /** Whether to say that nobody was found. */
    val isEmpty: Boolean
        get() = this.computedInSwift.get(1, "UserSearch.isEmpty") { askSwift(this) }

    /** Whether to offer a retry. */
    val hasFailed: Boolean
        get() = this.computedInSwift.get(2, "UserSearch.hasFailed") { askSwift(this) }

    fun copy(
        text: String = this.text,
        users: List<User> = this.users,
        paging: Paging = this.paging,
        query: String? = null,
        isEmpty: Boolean? = null,
        hasFailed: Boolean? = null,
    ): UserSearch {
        val copy = UserSearch(text, users, paging, query, isEmpty, hasFailed)
        if (Computed.same(this.text, copy.text) && Computed.same(this.users, copy.users) && Computed.same(this.paging, copy.paging)) copy.computedInSwift = copy.computedInSwift.inheriting(this.computedInSwift)
        return copy
    }

    operator fun component1(): String = this.text
    operator fun component2(): List<User> = this.users
    operator fun component3(): Paging = this.paging
    operator fun component4(): String = this.query
    operator fun component5(): Boolean = this.isEmpty
    operator fun component6(): Boolean = this.hasFailed

    override fun equals(other: Any?): Boolean =
        this === other || other is UserSearch && Computed.same(this.text, other.text) && Computed.same(this.users, other.users) && Computed.same(this.paging, other.paging) && this.computedInSwift.agrees(other.computedInSwift, true)
    override fun hashCode(): Int = Computed.hash(0, text, users, paging)
    override fun toString(): String = "UserSearch(text=${text}, users=${users}, paging=${paging}, query=${computedInSwift.describe(0)}, isEmpty=${computedInSwift.describe(1)}, hasFailed=${computedInSwift.describe(2)})"

    /** What the user can do on the screen. */
    sealed interface Action {
        data class Typed(val value: String) : UserSearch.Action

        data class Load(val value: Paging.Request) : UserSearch.Action

        data class UserTapped(val value: Long) : UserSearch.Action
    }

    /** What the screen asks of the app. */
    sealed interface Output {
        data class ShowUser(val value: Long) : UserSearch.Output
    }

    companion object {
        /** Creates a screen with an empty field. */
        fun create(): UserSearch = userSearchType.make(10)
    }
}

/** The services that Kotlin implements. One that is `null` keeps its Swift implementation. */
class LikesLogicServices(
    /** The app's data. Unless it is set, it is a ``SampleRepository``. */
    val repository: Repository? = null,
) {
    internal val adapters: List<ServiceAdapter?> get() = listOf(repository?.let(::repositoryAdapter))
}

/** Thrown by a service, this reaches Swift as its [error]. */
class RepositoryErrorException(val error: RepositoryError) : SwiftErrorException(error.toString()) {
    override fun write(writer: Writer) {
        writer.tag(0)
        writer.write(RepositoryErrorCodec, error)
    }
}

/** Runs a [Account]. */
interface AccountStore : Store<Account, Account.Action, Nothing>, Restorable {
    /** Sends an edit of `userName`. */
    fun setUserName(value: String?): Unit = send(Account.Action.Edit(Account.Field.UserName(value)))

    /** Sends an edit of `text`. */
    fun setText(value: String): Unit = send(Account.Action.Edit(Account.Field.Text(value)))

    /** Saves a root that was opened with `savedIn` at once, and says whether it is in its file. */
    suspend fun saveNow(): Boolean = dev.runnel.StoreSupport.saveNow(this)

    /** Ends the root's saving, and removes its file, the copies that were kept, and its Android saved state. */
    suspend fun eraseSavedState(): Unit = dev.runnel.StoreSupport.eraseSavedState(this)

    companion object {
        /** Creates a screen that follows the session once it starts. */
        fun open(services: LikesLogicServices = LikesLogicServices(), snapshot: ByteArray? = null, savedIn: String? = null, inheriting: Store<*, *, *>? = null, onProblem: ((dev.runnel.SnapshotProblem) -> Unit)? = null): AccountStore = accountType.open(0, services.adapters, snapshot, savedIn, inheriting, onProblem)
    }
}

/** A [AccountStore] that runs no logic and needs no native library, for previews and tests. */
class FakeAccountStore(initial: Account) : FakeStore<Account, Account.Action, Nothing>(initial), AccountStore {
    override fun snapshot(): ByteArray = ByteArray(0)
}

/** Runs a [BlockHistory]. */
interface BlockHistoryStore : Store<BlockHistory, BlockHistory.Action, Nothing>, Restorable {
    /** Saves a root that was opened with `savedIn` at once, and says whether it is in its file. */
    suspend fun saveNow(): Boolean = dev.runnel.StoreSupport.saveNow(this)

    /** Ends the root's saving, and removes its file, the copies that were kept, and its Android saved state. */
    suspend fun eraseSavedState(): Unit = dev.runnel.StoreSupport.eraseSavedState(this)

    companion object {
        /** Creates a screen that loads its rooms when it starts. */
        fun open(services: LikesLogicServices = LikesLogicServices(), snapshot: ByteArray? = null, savedIn: String? = null, inheriting: Store<*, *, *>? = null, onProblem: ((dev.runnel.SnapshotProblem) -> Unit)? = null): BlockHistoryStore = blockHistoryType.open(1, services.adapters, snapshot, savedIn, inheriting, onProblem)
    }
}

/** A [BlockHistoryStore] that runs no logic and needs no native library, for previews and tests. */
class FakeBlockHistoryStore(initial: BlockHistory) : FakeStore<BlockHistory, BlockHistory.Action, Nothing>(initial), BlockHistoryStore {
    override fun snapshot(): ByteArray = ByteArray(0)
}

/** Runs a [Catalog]. */
interface CatalogStore : Store<Catalog, Catalog.Action, Catalog.Output>, Restorable {
    /** Saves a root that was opened with `savedIn` at once, and says whether it is in its file. */
    suspend fun saveNow(): Boolean = dev.runnel.StoreSupport.saveNow(this)

    /** Ends the root's saving, and removes its file, the copies that were kept, and its Android saved state. */
    suspend fun eraseSavedState(): Unit = dev.runnel.StoreSupport.eraseSavedState(this)

    companion object {
        /** Creates a catalog that loads its items when it starts. */
        fun open(services: LikesLogicServices = LikesLogicServices(), snapshot: ByteArray? = null, savedIn: String? = null, inheriting: Store<*, *, *>? = null, onProblem: ((dev.runnel.SnapshotProblem) -> Unit)? = null): CatalogStore = catalogType.open(2, services.adapters, snapshot, savedIn, inheriting, onProblem)
    }
}

/** A [CatalogStore] that runs no logic and needs no native library, for previews and tests. */
class FakeCatalogStore(initial: Catalog) : FakeStore<Catalog, Catalog.Action, Catalog.Output>(initial), CatalogStore {
    override fun snapshot(): ByteArray = ByteArray(0)
}

/** Runs a [ItemReport]. */
interface ItemReportStore : Store<ItemReport, ItemReport.Action, Nothing>, Restorable {
    /** Saves a root that was opened with `savedIn` at once, and says whether it is in its file. */
    suspend fun saveNow(): Boolean = dev.runnel.StoreSupport.saveNow(this)

    /** Ends the root's saving, and removes its file, the copies that were kept, and its Android saved state. */
    suspend fun eraseSavedState(): Unit = dev.runnel.StoreSupport.eraseSavedState(this)

    companion object {
        /** Creates a screen that loads its first page when it starts. */
        fun open(services: LikesLogicServices = LikesLogicServices(), snapshot: ByteArray? = null, savedIn: String? = null, inheriting: Store<*, *, *>? = null, onProblem: ((dev.runnel.SnapshotProblem) -> Unit)? = null): ItemReportStore = itemReportType.open(3, services.adapters, snapshot, savedIn, inheriting, onProblem)
    }
}

/** A [ItemReportStore] that runs no logic and needs no native library, for previews and tests. */
class FakeItemReportStore(initial: ItemReport) : FakeStore<ItemReport, ItemReport.Action, Nothing>(initial), ItemReportStore {
    override fun snapshot(): ByteArray = ByteArray(0)
}

/** Runs a [LikeHistory]. */
interface LikeHistoryStore : Store<LikeHistory, LikeHistory.Action, LikeHistory.Output>, Restorable {
    /** The store of the child in `rows`, if it is there. */
    fun rows(id: Long): LikeRowStore?

    /** Closes `alert`, after handling the action of the button that was tapped. */
    fun dismissAlert(sending: LikeHistory.Action? = null)

    /** What [rows] gives, now and whenever that changes, until this store stops. */
    fun rowsFlow(id: Long): Flow<LikeRowStore?> = dev.runnel.StoreSupport.childFlow(this) { rows(id) }

    /** Saves a root that was opened with `savedIn` at once, and says whether it is in its file. */
    suspend fun saveNow(): Boolean = dev.runnel.StoreSupport.saveNow(this)

    /** Ends the root's saving, and removes its file, the copies that were kept, and its Android saved state. */
    suspend fun eraseSavedState(): Unit = dev.runnel.StoreSupport.eraseSavedState(this)

    companion object {
        /** Creates a history that loads its first page when it starts. */
        fun open(services: LikesLogicServices = LikesLogicServices(), snapshot: ByteArray? = null, savedIn: String? = null, inheriting: Store<*, *, *>? = null, onProblem: ((dev.runnel.SnapshotProblem) -> Unit)? = null): LikeHistoryStore = likeHistoryType.open(4, services.adapters, snapshot, savedIn, inheriting, onProblem)
    }
}

/** A [LikeHistoryStore] that runs no logic and needs no native library, for previews and tests. */
class FakeLikeHistoryStore(initial: LikeHistory) : FakeStore<LikeHistory, LikeHistory.Action, LikeHistory.Output>(initial), LikeHistoryStore {
    private val fakeChildren = FakeChildren()

    override fun rows(id: Long): FakeLikeRowStore? {
        return fakeChildren.find(0 to id, state.value.rows.find { it.id == id }, ::FakeLikeRowStore)
    }

    override fun dismissAlert(sending: LikeHistory.Action?) {
        if (sending != null && state.value.alert != null) send(sending)
        state.value = state.value.copy(alert = null)
    }

    override fun snapshot(): ByteArray = ByteArray(0)
}

/** Runs a [LikeRow]. */
interface LikeRowStore : Store<LikeRow, LikeRow.Action, LikeRow.Output>, Restorable {
    /** Saves a root that was opened with `savedIn` at once, and says whether it is in its file. */
    suspend fun saveNow(): Boolean = dev.runnel.StoreSupport.saveNow(this)

    /** Ends the root's saving, and removes its file, the copies that were kept, and its Android saved state. */
    suspend fun eraseSavedState(): Unit = dev.runnel.StoreSupport.eraseSavedState(this)

    companion object {
        /** Creates a row. */
        fun open(like: Like, failure: LikeRow.Failure? = null, services: LikesLogicServices = LikesLogicServices(), snapshot: ByteArray? = null, savedIn: String? = null, inheriting: Store<*, *, *>? = null, onProblem: ((dev.runnel.SnapshotProblem) -> Unit)? = null): LikeRowStore = likeRowType.open(5, services.adapters, snapshot, savedIn, inheriting, onProblem) {
            it.write(LikeCodec, like)
            it.write(NullableCodec(LikeRowFailureCodec), failure)
        }
    }
}

/** A [LikeRowStore] that runs no logic and needs no native library, for previews and tests. */
class FakeLikeRowStore(initial: LikeRow) : FakeStore<LikeRow, LikeRow.Action, LikeRow.Output>(initial), LikeRowStore {
    override fun snapshot(): ByteArray = ByteArray(0)
}

/** Runs a [LikesRoot]. */
interface LikesRootStore : Store<LikesRoot, LikesRoot.Action, LikesRoot.Output>, Restorable {
    /** The store of the child in `session`. */
    fun session(): SessionStore

    /** The store of the child in `history`. */
    fun history(): LikeHistoryStore

    /** The store of the child in `path.userInfo`, if it is there. */
    fun pathUserInfo(id: RouteId): UserInfoStore?

    /** The store of the child in `path.blockHistory`, if it is there. */
    fun pathBlockHistory(id: RouteId): BlockHistoryStore?

    /** The store of the child in `path.itemReport`, if it is there. */
    fun pathItemReport(id: RouteId): ItemReportStore?

    /** The store of the child in `path.search`, if it is there. */
    fun pathSearch(id: RouteId): UserSearchStore?

    /** The store of the child in `path.catalog`, if it is there. */
    fun pathCatalog(id: RouteId): CatalogStore?

    /** The store of the child in `path.account`, if it is there. */
    fun pathAccount(id: RouteId): AccountStore?

    /** Pops an entry of `path`, and those above it. */
    fun popPath(from: RouteId)

    /** The store of the child in `rename`, if it is there. */
    fun rename(): RenameStore?

    /** Closes what `rename` is showing. */
    fun dismissRename()

    /** Pops the top entry of `path`, and says whether there was one. */
    fun backPath(): Boolean {
        popPath(state.value.path.lastOrNull()?.id ?: return false)
        return true
    }

    /** What [session] gives, now and whenever that changes, until this store stops. */
    fun sessionFlow(): Flow<SessionStore> = dev.runnel.StoreSupport.childFlow(this) { session() }

    /** What [history] gives, now and whenever that changes, until this store stops. */
    fun historyFlow(): Flow<LikeHistoryStore> = dev.runnel.StoreSupport.childFlow(this) { history() }

    /** What [pathUserInfo] gives, now and whenever that changes, until this store stops. */
    fun pathUserInfoFlow(id: RouteId): Flow<UserInfoStore?> = dev.runnel.StoreSupport.childFlow(this) { pathUserInfo(id) }

    /** What [pathBlockHistory] gives, now and whenever that changes, until this store stops. */
    fun pathBlockHistoryFlow(id: RouteId): Flow<BlockHistoryStore?> = dev.runnel.StoreSupport.childFlow(this) { pathBlockHistory(id) }

    /** What [pathItemReport] gives, now and whenever that changes, until this store stops. */
    fun pathItemReportFlow(id: RouteId): Flow<ItemReportStore?> = dev.runnel.StoreSupport.childFlow(this) { pathItemReport(id) }

    /** What [pathSearch] gives, now and whenever that changes, until this store stops. */
    fun pathSearchFlow(id: RouteId): Flow<UserSearchStore?> = dev.runnel.StoreSupport.childFlow(this) { pathSearch(id) }

    /** What [pathCatalog] gives, now and whenever that changes, until this store stops. */
    fun pathCatalogFlow(id: RouteId): Flow<CatalogStore?> = dev.runnel.StoreSupport.childFlow(this) { pathCatalog(id) }

    /** What [pathAccount] gives, now and whenever that changes, until this store stops. */
    fun pathAccountFlow(id: RouteId): Flow<AccountStore?> = dev.runnel.StoreSupport.childFlow(this) { pathAccount(id) }

    /** What [rename] gives, now and whenever that changes, until this store stops. */
    fun renameFlow(): Flow<RenameStore?> = dev.runnel.StoreSupport.childFlow(this) { rename() }

    /** Saves a root that was opened with `savedIn` at once, and says whether it is in its file. */
    suspend fun saveNow(): Boolean = dev.runnel.StoreSupport.saveNow(this)

    /** Ends the root's saving, and removes its file, the copies that were kept, and its Android saved state. */
    suspend fun eraseSavedState(): Unit = dev.runnel.StoreSupport.eraseSavedState(this)

    companion object {
        /** Creates the app as it is at launch. */
        fun open(services: LikesLogicServices = LikesLogicServices(), snapshot: ByteArray? = null, savedIn: String? = null, inheriting: Store<*, *, *>? = null, onProblem: ((dev.runnel.SnapshotProblem) -> Unit)? = null): LikesRootStore = likesRootType.open(6, services.adapters, snapshot, savedIn, inheriting, onProblem)
    }
}

/** A [LikesRootStore] that runs no logic and needs no native library, for previews and tests. */
class FakeLikesRootStore(initial: LikesRoot) : FakeStore<LikesRoot, LikesRoot.Action, LikesRoot.Output>(initial), LikesRootStore {
    private val fakeChildren = FakeChildren()

    override fun session(): FakeSessionStore {
        return checkNotNull(fakeChildren.find(0, state.value.session, ::FakeSessionStore))
    }

    override fun history(): FakeLikeHistoryStore {
        return checkNotNull(fakeChildren.find(1, state.value.history, ::FakeLikeHistoryStore))
    }

    override fun pathUserInfo(id: RouteId): FakeUserInfoStore? {
        return fakeChildren.find(2 to id, (state.value.path.find { it.id == id }?.route as? LikesRoot.Route.UserInfo)?.value, ::FakeUserInfoStore)
    }

    override fun pathBlockHistory(id: RouteId): FakeBlockHistoryStore? {
        return fakeChildren.find(3 to id, (state.value.path.find { it.id == id }?.route as? LikesRoot.Route.BlockHistory)?.value, ::FakeBlockHistoryStore)
    }

    override fun pathItemReport(id: RouteId): FakeItemReportStore? {
        return fakeChildren.find(4 to id, (state.value.path.find { it.id == id }?.route as? LikesRoot.Route.ItemReport)?.value, ::FakeItemReportStore)
    }

    override fun pathSearch(id: RouteId): FakeUserSearchStore? {
        return fakeChildren.find(5 to id, (state.value.path.find { it.id == id }?.route as? LikesRoot.Route.Search)?.value, ::FakeUserSearchStore)
    }

    override fun pathCatalog(id: RouteId): FakeCatalogStore? {
        return fakeChildren.find(6 to id, (state.value.path.find { it.id == id }?.route as? LikesRoot.Route.Catalog)?.value, ::FakeCatalogStore)
    }

    override fun pathAccount(id: RouteId): FakeAccountStore? {
        return fakeChildren.find(7 to id, (state.value.path.find { it.id == id }?.route as? LikesRoot.Route.Account)?.value, ::FakeAccountStore)
    }

    override fun popPath(from: RouteId) {
        state.value = state.value.copy(path = state.value.path.takeWhile { it.id != from })
    }

    override fun rename(): FakeRenameStore? {
        return fakeChildren.find(9, state.value.rename, ::FakeRenameStore)
    }

    override fun dismissRename() {
        state.value = state.value.copy(rename = null)
    }

    override fun snapshot(): ByteArray = ByteArray(0)
}

/** Runs a [Rename]. */
interface RenameStore : Store<Rename, Rename.Action, Rename.Output>, Restorable {
    /** Saves a root that was opened with `savedIn` at once, and says whether it is in its file. */
    suspend fun saveNow(): Boolean = dev.runnel.StoreSupport.saveNow(this)

    /** Ends the root's saving, and removes its file, the copies that were kept, and its Android saved state. */
    suspend fun eraseSavedState(): Unit = dev.runnel.StoreSupport.eraseSavedState(this)

    companion object {
        /** Creates a sheet whose field holds the like's present name. */
        fun open(like: Like, services: LikesLogicServices = LikesLogicServices(), snapshot: ByteArray? = null, savedIn: String? = null, inheriting: Store<*, *, *>? = null, onProblem: ((dev.runnel.SnapshotProblem) -> Unit)? = null): RenameStore = renameType.open(7, services.adapters, snapshot, savedIn, inheriting, onProblem) {
            it.write(LikeCodec, like)
        }
    }
}

/** A [RenameStore] that runs no logic and needs no native library, for previews and tests. */
class FakeRenameStore(initial: Rename) : FakeStore<Rename, Rename.Action, Rename.Output>(initial), RenameStore {
    override fun snapshot(): ByteArray = ByteArray(0)
}

/** Runs a [Session]. */
interface SessionStore : Store<Session, Session.Action, Nothing>, Restorable {
    /** Saves a root that was opened with `savedIn` at once, and says whether it is in its file. */
    suspend fun saveNow(): Boolean = dev.runnel.StoreSupport.saveNow(this)

    /** Ends the root's saving, and removes its file, the copies that were kept, and its Android saved state. */
    suspend fun eraseSavedState(): Unit = dev.runnel.StoreSupport.eraseSavedState(this)

    companion object {
        /** Creates a session with nobody signed in. */
        fun open(services: LikesLogicServices = LikesLogicServices(), snapshot: ByteArray? = null, savedIn: String? = null, inheriting: Store<*, *, *>? = null, onProblem: ((dev.runnel.SnapshotProblem) -> Unit)? = null): SessionStore = sessionType.open(8, services.adapters, snapshot, savedIn, inheriting, onProblem)

        @kotlin.Deprecated(
            "The process has no store of its own. Open one SessionStore, keep it, and open each root that shares it with `inheriting = it`.",
            level = kotlin.DeprecationLevel.ERROR,
        )
        fun shared(services: LikesLogicServices = LikesLogicServices()): SessionStore = throw kotlin.UnsupportedOperationException()
    }
}

/** A [SessionStore] that runs no logic and needs no native library, for previews and tests. */
class FakeSessionStore(initial: Session) : FakeStore<Session, Session.Action, Nothing>(initial), SessionStore {
    override fun snapshot(): ByteArray = ByteArray(0)
}

/** Runs a [UserInfo]. */
interface UserInfoStore : Store<UserInfo, UserInfo.Action, UserInfo.Output>, Restorable {
    /** Saves a root that was opened with `savedIn` at once, and says whether it is in its file. */
    suspend fun saveNow(): Boolean = dev.runnel.StoreSupport.saveNow(this)

    /** Ends the root's saving, and removes its file, the copies that were kept, and its Android saved state. */
    suspend fun eraseSavedState(): Unit = dev.runnel.StoreSupport.eraseSavedState(this)

    companion object {
        /** Creates a screen that loads its user when it starts. */
        fun open(id: Long, services: LikesLogicServices = LikesLogicServices(), snapshot: ByteArray? = null, savedIn: String? = null, inheriting: Store<*, *, *>? = null, onProblem: ((dev.runnel.SnapshotProblem) -> Unit)? = null): UserInfoStore = userInfoType.open(9, services.adapters, snapshot, savedIn, inheriting, onProblem) {
            it.write(Codecs.long, id)
        }
    }
}

/** A [UserInfoStore] that runs no logic and needs no native library, for previews and tests. */
class FakeUserInfoStore(initial: UserInfo) : FakeStore<UserInfo, UserInfo.Action, UserInfo.Output>(initial), UserInfoStore {
    override fun snapshot(): ByteArray = ByteArray(0)
}

/** Runs a [UserSearch]. */
interface UserSearchStore : Store<UserSearch, UserSearch.Action, UserSearch.Output>, Restorable {
    /** Saves a root that was opened with `savedIn` at once, and says whether it is in its file. */
    suspend fun saveNow(): Boolean = dev.runnel.StoreSupport.saveNow(this)

    /** Ends the root's saving, and removes its file, the copies that were kept, and its Android saved state. */
    suspend fun eraseSavedState(): Unit = dev.runnel.StoreSupport.eraseSavedState(this)

    companion object {
        /** Creates a screen with an empty field. */
        fun open(services: LikesLogicServices = LikesLogicServices(), snapshot: ByteArray? = null, savedIn: String? = null, inheriting: Store<*, *, *>? = null, onProblem: ((dev.runnel.SnapshotProblem) -> Unit)? = null): UserSearchStore = userSearchType.open(10, services.adapters, snapshot, savedIn, inheriting, onProblem)
    }
}

/** A [UserSearchStore] that runs no logic and needs no native library, for previews and tests. */
class FakeUserSearchStore(initial: UserSearch) : FakeStore<UserSearch, UserSearch.Action, UserSearch.Output>(initial), UserSearchStore {
    override fun snapshot(): ByteArray = ByteArray(0)
}

private const val FINGERPRINT = "2f586017a6d8525e"

private class NativeAccountStore(private val connection: Connection<Account, Account.Action, Nothing>) :
    AccountStore, Store<Account, Account.Action, Nothing> by connection {
    override fun snapshot(): ByteArray = connection.snapshot()
}

private val accountType: FeatureType<Account, Account.Action, Nothing, AccountStore> by lazy {
    FeatureType(FINGERPRINT, AccountCodec, AccountActionCodec, Codecs.nothing, ::NativeAccountStore)
}

private class NativeBlockHistoryStore(private val connection: Connection<BlockHistory, BlockHistory.Action, Nothing>) :
    BlockHistoryStore, Store<BlockHistory, BlockHistory.Action, Nothing> by connection {
    override fun snapshot(): ByteArray = connection.snapshot()
}

private val blockHistoryType: FeatureType<BlockHistory, BlockHistory.Action, Nothing, BlockHistoryStore> by lazy {
    FeatureType(FINGERPRINT, BlockHistoryCodec, BlockHistoryActionCodec, Codecs.nothing, ::NativeBlockHistoryStore)
}

private class NativeCatalogStore(private val connection: Connection<Catalog, Catalog.Action, Catalog.Output>) :
    CatalogStore, Store<Catalog, Catalog.Action, Catalog.Output> by connection {
    override fun snapshot(): ByteArray = connection.snapshot()
}

private val catalogType: FeatureType<Catalog, Catalog.Action, Catalog.Output, CatalogStore> by lazy {
    FeatureType(FINGERPRINT, CatalogCodec, CatalogActionCodec, CatalogOutputCodec, ::NativeCatalogStore)
}

private class NativeItemReportStore(private val connection: Connection<ItemReport, ItemReport.Action, Nothing>) :
    ItemReportStore, Store<ItemReport, ItemReport.Action, Nothing> by connection {
    override fun snapshot(): ByteArray = connection.snapshot()
}

private val itemReportType: FeatureType<ItemReport, ItemReport.Action, Nothing, ItemReportStore> by lazy {
    FeatureType(FINGERPRINT, ItemReportCodec, ItemReportActionCodec, Codecs.nothing, ::NativeItemReportStore)
}

private class NativeLikeHistoryStore(private val connection: Connection<LikeHistory, LikeHistory.Action, LikeHistory.Output>) :
    LikeHistoryStore, Store<LikeHistory, LikeHistory.Action, LikeHistory.Output> by connection {
    override fun rows(id: Long): LikeRowStore? = connection.child(0, likeRowType) { it.write(Codecs.long, id) }
    override fun dismissAlert(sending: LikeHistory.Action?): Unit = connection.dismiss(1, sending)
    override fun snapshot(): ByteArray = connection.snapshot()
}

private val likeHistoryType: FeatureType<LikeHistory, LikeHistory.Action, LikeHistory.Output, LikeHistoryStore> by lazy {
    FeatureType(FINGERPRINT, LikeHistoryCodec, LikeHistoryActionCodec, LikeHistoryOutputCodec, ::NativeLikeHistoryStore)
}

private class NativeLikeRowStore(private val connection: Connection<LikeRow, LikeRow.Action, LikeRow.Output>) :
    LikeRowStore, Store<LikeRow, LikeRow.Action, LikeRow.Output> by connection {
    override fun snapshot(): ByteArray = connection.snapshot()
}

private val likeRowType: FeatureType<LikeRow, LikeRow.Action, LikeRow.Output, LikeRowStore> by lazy {
    FeatureType(FINGERPRINT, LikeRowCodec, LikeRowActionCodec, LikeRowOutputCodec, ::NativeLikeRowStore)
}

private class NativeLikesRootStore(private val connection: Connection<LikesRoot, LikesRoot.Action, LikesRoot.Output>) :
    LikesRootStore, Store<LikesRoot, LikesRoot.Action, LikesRoot.Output> by connection {
    override fun session(): SessionStore = connection.fixedChild(0, sessionType) { it.session }
    override fun history(): LikeHistoryStore = connection.fixedChild(1, likeHistoryType) { it.history }
    override fun pathUserInfo(id: RouteId): UserInfoStore? = connection.child(2, userInfoType) { it.write(Codecs.routeId, id) }
    override fun pathBlockHistory(id: RouteId): BlockHistoryStore? = connection.child(3, blockHistoryType) { it.write(Codecs.routeId, id) }
    override fun pathItemReport(id: RouteId): ItemReportStore? = connection.child(4, itemReportType) { it.write(Codecs.routeId, id) }
    override fun pathSearch(id: RouteId): UserSearchStore? = connection.child(5, userSearchType) { it.write(Codecs.routeId, id) }
    override fun pathCatalog(id: RouteId): CatalogStore? = connection.child(6, catalogType) { it.write(Codecs.routeId, id) }
    override fun pathAccount(id: RouteId): AccountStore? = connection.child(7, accountType) { it.write(Codecs.routeId, id) }
    override fun popPath(from: RouteId): Unit = connection.pop(8, from)
    override fun rename(): RenameStore? = connection.child(9, renameType)
    override fun dismissRename(): Unit = connection.dismiss(10)
    override fun snapshot(): ByteArray = connection.snapshot()
}

private val likesRootType: FeatureType<LikesRoot, LikesRoot.Action, LikesRoot.Output, LikesRootStore> by lazy {
    FeatureType(FINGERPRINT, LikesRootCodec, LikesRootActionCodec, LikesRootOutputCodec, ::NativeLikesRootStore)
}

private class NativeRenameStore(private val connection: Connection<Rename, Rename.Action, Rename.Output>) :
    RenameStore, Store<Rename, Rename.Action, Rename.Output> by connection {
    override fun snapshot(): ByteArray = connection.snapshot()
}

private val renameType: FeatureType<Rename, Rename.Action, Rename.Output, RenameStore> by lazy {
    FeatureType(FINGERPRINT, RenameCodec, RenameActionCodec, RenameOutputCodec, ::NativeRenameStore)
}

private class NativeSessionStore(private val connection: Connection<Session, Session.Action, Nothing>) :
    SessionStore, Store<Session, Session.Action, Nothing> by connection {
    override fun snapshot(): ByteArray = connection.snapshot()
}

private val sessionType: FeatureType<Session, Session.Action, Nothing, SessionStore> by lazy {
    FeatureType(FINGERPRINT, SessionCodec, SessionActionCodec, Codecs.nothing, ::NativeSessionStore)
}

private class NativeUserInfoStore(private val connection: Connection<UserInfo, UserInfo.Action, UserInfo.Output>) :
    UserInfoStore, Store<UserInfo, UserInfo.Action, UserInfo.Output> by connection {
    override fun snapshot(): ByteArray = connection.snapshot()
}

private val userInfoType: FeatureType<UserInfo, UserInfo.Action, UserInfo.Output, UserInfoStore> by lazy {
    FeatureType(FINGERPRINT, UserInfoCodec, UserInfoActionCodec, UserInfoOutputCodec, ::NativeUserInfoStore)
}

private class NativeUserSearchStore(private val connection: Connection<UserSearch, UserSearch.Action, UserSearch.Output>) :
    UserSearchStore, Store<UserSearch, UserSearch.Action, UserSearch.Output> by connection {
    override fun snapshot(): ByteArray = connection.snapshot()
}

private val userSearchType: FeatureType<UserSearch, UserSearch.Action, UserSearch.Output, UserSearchStore> by lazy {
    FeatureType(FINGERPRINT, UserSearchCodec, UserSearchActionCodec, UserSearchOutputCodec, ::NativeUserSearchStore)
}

private fun repositoryAdapter(service: Repository) = ServiceAdapter { method, reader ->
    when (method) {
        0 -> {
            val cursor = reader.read(NullableCodec(Codecs.long))
            ServiceCall.value(PageCodec(LikeCodec)) { service.likes(cursor) }
        }
        1 -> {
            val edit = reader.read(LikeEditCodec)
            ServiceCall.value(Codecs.unit) { service.save(edit) }
        }
        2 -> {
            ServiceCall.value(ListCodec(BlockedRoomCodec)) { service.blockedRooms() }
        }
        3 -> {
            val cursor = reader.read(NullableCodec(Codecs.long))
            ServiceCall.value(PageCodec(ItemRecordCodec)) { service.itemRecords(cursor) }
        }
        4 -> {
            val id = reader.read(Codecs.long)
            ServiceCall.value(UserCodec) { service.user(id) }
        }
        5 -> {
            val query = reader.read(Codecs.string)
            val cursor = reader.read(NullableCodec(Codecs.long))
            ServiceCall.value(PageCodec(UserCodec)) { service.users(query, cursor) }
        }
        else -> reader.refuse()
    }
}

private object AccountCodec : Codec<Account> {
    override fun read(reader: Reader): Account {
        return Account(
            userName = reader.read(NullableCodec(Codecs.string)),
            text = reader.read(Codecs.string),
            canSignIn = reader.read(Codecs.boolean),
        ).also { it.computedInSwift.markCarried() }
    }

    override fun write(writer: Writer, value: Account) {
        writer.write(NullableCodec(Codecs.string), value.userName)
        writer.write(Codecs.string, value.text)
    }

    override fun patch(reader: Reader, old: Account): Account {
        var userName = old.userName
        var text = old.text
        var canSignIn = old.canSignIn
        reader.fields {
            when (it) {
                1 -> userName = reader.patch(NullableCodec(Codecs.string), userName)
                2 -> text = reader.patch(Codecs.string, text)
                3 -> canSignIn = reader.patch(Codecs.boolean, canSignIn)
                else -> reader.refuse()
            }
        }
        return Account(userName, text, canSignIn).also { it.computedInSwift.markCarried() }
    }
}

private object AccountActionCodec : Codec<Account.Action> {
    override fun read(reader: Reader): Account.Action {
        return when (reader.tag()) {
            0 -> Account.Action.Edit(
                value = reader.read(AccountFieldCodec),
            )
            1 -> Account.Action.SignInTapped
            2 -> Account.Action.SignOutTapped
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: Account.Action) {
        when (value) {
            is Account.Action.Edit -> {
                writer.tag(0)
                writer.write(AccountFieldCodec, value.value)
            }
            is Account.Action.SignInTapped -> {
                writer.tag(1)
            }
            is Account.Action.SignOutTapped -> {
                writer.tag(2)
            }
        }
    }

    override fun patch(reader: Reader, old: Account.Action): Account.Action {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is Account.Action.Edit -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(AccountFieldCodec, value)
                        else -> reader.refuse()
                    }
                }
                Account.Action.Edit(value)
            }
            is Account.Action.SignInTapped -> {
                reader.fields { reader.refuse() }
                old
            }
            is Account.Action.SignOutTapped -> {
                reader.fields { reader.refuse() }
                old
            }
        }
    }
}

private object BlockHistoryCodec : Codec<BlockHistory> {
    override fun read(reader: Reader): BlockHistory {
        return BlockHistory(
            rooms = reader.read(ListCodec(BlockedRoomCodec)),
            phase = reader.read(LoadPhaseCodec),
            isEmpty = reader.read(Codecs.boolean),
            sections = reader.read(ListCodec(BlockHistorySectionCodec)),
        ).also { it.computedInSwift.markCarried() }
    }

    override fun write(writer: Writer, value: BlockHistory) {
        writer.write(ListCodec(BlockedRoomCodec), value.rooms)
        writer.write(LoadPhaseCodec, value.phase)
    }

    override fun patch(reader: Reader, old: BlockHistory): BlockHistory {
        var rooms = old.rooms
        var phase = old.phase
        var isEmpty = old.isEmpty
        var sections = old.sections
        reader.fields {
            when (it) {
                1 -> rooms = reader.patch(ListCodec(BlockedRoomCodec), rooms)
                2 -> phase = reader.patch(LoadPhaseCodec, phase)
                3 -> isEmpty = reader.patch(Codecs.boolean, isEmpty)
                4 -> sections = reader.patch(ListCodec(BlockHistorySectionCodec), sections)
                else -> reader.refuse()
            }
        }
        return BlockHistory(rooms, phase, isEmpty, sections).also { it.computedInSwift.markCarried() }
    }
}

private val BlockHistoryActionCodec: Codec<BlockHistory.Action> = Codecs.enum(BlockHistory.Action.entries)

private object BlockHistorySectionCodec : Codec<BlockHistory.Section> {
    override fun read(reader: Reader): BlockHistory.Section {
        return BlockHistory.Section(
            title = reader.read(Codecs.string),
            rooms = reader.read(ListCodec(BlockedRoomCodec)),
            id = reader.read(Codecs.string),
        ).also { it.computedInSwift.markCarried() }
    }

    override fun patch(reader: Reader, old: BlockHistory.Section): BlockHistory.Section {
        var title = old.title
        var rooms = old.rooms
        var id = old.id
        reader.fields {
            when (it) {
                1 -> title = reader.patch(Codecs.string, title)
                2 -> rooms = reader.patch(ListCodec(BlockedRoomCodec), rooms)
                3 -> id = reader.patch(Codecs.string, id)
                else -> reader.refuse()
            }
        }
        return BlockHistory.Section(title, rooms, id).also { it.computedInSwift.markCarried() }
    }
}

private object BlockedRoomCodec : Codec<BlockedRoom> {
    override fun read(reader: Reader): BlockedRoom {
        return BlockedRoom(
            id = reader.read(Codecs.long),
            name = reader.read(Codecs.string),
            day = reader.read(DayCodec),
        )
    }

    override fun write(writer: Writer, value: BlockedRoom) {
        writer.write(Codecs.long, value.id)
        writer.write(Codecs.string, value.name)
        writer.write(DayCodec, value.day)
    }

    override fun patch(reader: Reader, old: BlockedRoom): BlockedRoom {
        var id = old.id
        var name = old.name
        var day = old.day
        reader.fields {
            when (it) {
                1 -> id = reader.patch(Codecs.long, id)
                2 -> name = reader.patch(Codecs.string, name)
                3 -> day = reader.patch(DayCodec, day)
                else -> reader.refuse()
            }
        }
        return BlockedRoom(id, name, day)
    }
}

private object CatalogCodec : Codec<Catalog> {
    override fun read(reader: Reader): Catalog {
        return Catalog(
            items = reader.read(NullableCodec(ListCodec(Codecs.long))),
        )
    }

    override fun write(writer: Writer, value: Catalog) {
        writer.write(NullableCodec(ListCodec(Codecs.long)), value.items)
    }

    override fun patch(reader: Reader, old: Catalog): Catalog {
        var items = old.items
        reader.fields {
            when (it) {
                1 -> items = reader.patch(NullableCodec(ListCodec(Codecs.long)), items)
                else -> reader.refuse()
            }
        }
        return Catalog(items)
    }
}

private object CatalogActionCodec : Codec<Catalog.Action> {
    override fun read(reader: Reader): Catalog.Action {
        return when (reader.tag()) {
            0 -> Catalog.Action.Reload
            1 -> Catalog.Action.RequestRemoval(
                value = reader.read(Codecs.long),
            )
            2 -> Catalog.Action.Remove(
                value = reader.read(Codecs.long),
            )
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: Catalog.Action) {
        when (value) {
            is Catalog.Action.Reload -> {
                writer.tag(0)
            }
            is Catalog.Action.RequestRemoval -> {
                writer.tag(1)
                writer.write(Codecs.long, value.value)
            }
            is Catalog.Action.Remove -> {
                writer.tag(2)
                writer.write(Codecs.long, value.value)
            }
        }
    }

    override fun patch(reader: Reader, old: Catalog.Action): Catalog.Action {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is Catalog.Action.Reload -> {
                reader.fields { reader.refuse() }
                old
            }
            is Catalog.Action.RequestRemoval -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(Codecs.long, value)
                        else -> reader.refuse()
                    }
                }
                Catalog.Action.RequestRemoval(value)
            }
            is Catalog.Action.Remove -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(Codecs.long, value)
                        else -> reader.refuse()
                    }
                }
                Catalog.Action.Remove(value)
            }
        }
    }
}

private object CatalogOutputCodec : Codec<Catalog.Output> {
    override fun read(reader: Reader): Catalog.Output {
        return when (reader.tag()) {
            0 -> Catalog.Output.ConfirmRemoval(
                value = reader.read(Codecs.long),
            )
            else -> reader.refuse()
        }
    }

    override fun patch(reader: Reader, old: Catalog.Output): Catalog.Output {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is Catalog.Output.ConfirmRemoval -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(Codecs.long, value)
                        else -> reader.refuse()
                    }
                }
                Catalog.Output.ConfirmRemoval(value)
            }
        }
    }
}

private object DayCodec : Codec<Day> {
    override fun read(reader: Reader): Day {
        return Day(
            year = reader.read(Codecs.long),
            month = reader.read(Codecs.long),
            day = reader.read(Codecs.long),
            monthText = reader.read(Codecs.string),
            text = reader.read(Codecs.string),
        ).also { it.computedInSwift.markCarried() }
    }

    override fun write(writer: Writer, value: Day) {
        writer.write(Codecs.long, value.year)
        writer.write(Codecs.long, value.month)
        writer.write(Codecs.long, value.day)
    }

    override fun patch(reader: Reader, old: Day): Day {
        var year = old.year
        var month = old.month
        var day = old.day
        var monthText = old.monthText
        var text = old.text
        reader.fields {
            when (it) {
                1 -> year = reader.patch(Codecs.long, year)
                2 -> month = reader.patch(Codecs.long, month)
                3 -> day = reader.patch(Codecs.long, day)
                4 -> monthText = reader.patch(Codecs.string, monthText)
                5 -> text = reader.patch(Codecs.string, text)
                else -> reader.refuse()
            }
        }
        return Day(year, month, day, monthText, text).also { it.computedInSwift.markCarried() }
    }
}

private object ItemRecordCodec : Codec<ItemRecord> {
    override fun read(reader: Reader): ItemRecord {
        return ItemRecord(
            id = reader.read(Codecs.long),
            item = reader.read(Codecs.string),
            change = reader.read(Codecs.long),
            day = reader.read(DayCodec),
            changeText = reader.read(Codecs.string),
        ).also { it.computedInSwift.markCarried() }
    }

    override fun write(writer: Writer, value: ItemRecord) {
        writer.write(Codecs.long, value.id)
        writer.write(Codecs.string, value.item)
        writer.write(Codecs.long, value.change)
        writer.write(DayCodec, value.day)
    }

    override fun patch(reader: Reader, old: ItemRecord): ItemRecord {
        var id = old.id
        var item = old.item
        var change = old.change
        var day = old.day
        var changeText = old.changeText
        reader.fields {
            when (it) {
                1 -> id = reader.patch(Codecs.long, id)
                2 -> item = reader.patch(Codecs.string, item)
                3 -> change = reader.patch(Codecs.long, change)
                4 -> day = reader.patch(DayCodec, day)
                5 -> changeText = reader.patch(Codecs.string, changeText)
                else -> reader.refuse()
            }
        }
        return ItemRecord(id, item, change, day, changeText).also { it.computedInSwift.markCarried() }
    }
}

private object ItemReportCodec : Codec<ItemReport> {
    override fun read(reader: Reader): ItemReport {
        return ItemReport(
            records = reader.read(ListCodec(ItemRecordCodec)),
            paging = reader.read(PagingCodec),
            isEmpty = reader.read(Codecs.boolean),
        ).also { it.computedInSwift.markCarried() }
    }

    override fun write(writer: Writer, value: ItemReport) {
        writer.write(ListCodec(ItemRecordCodec), value.records)
        writer.write(PagingCodec, value.paging)
    }

    override fun patch(reader: Reader, old: ItemReport): ItemReport {
        var records = old.records
        var paging = old.paging
        var isEmpty = old.isEmpty
        reader.fields {
            when (it) {
                1 -> records = reader.patch(ListCodec(ItemRecordCodec), records)
                2 -> paging = reader.patch(PagingCodec, paging)
                3 -> isEmpty = reader.patch(Codecs.boolean, isEmpty)
                else -> reader.refuse()
            }
        }
        return ItemReport(records, paging, isEmpty).also { it.computedInSwift.markCarried() }
    }
}

private object ItemReportActionCodec : Codec<ItemReport.Action> {
    override fun read(reader: Reader): ItemReport.Action {
        return when (reader.tag()) {
            0 -> ItemReport.Action.Load(
                value = reader.read(PagingRequestCodec),
            )
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: ItemReport.Action) {
        when (value) {
            is ItemReport.Action.Load -> {
                writer.tag(0)
                writer.write(PagingRequestCodec, value.value)
            }
        }
    }

    override fun patch(reader: Reader, old: ItemReport.Action): ItemReport.Action {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is ItemReport.Action.Load -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(PagingRequestCodec, value)
                        else -> reader.refuse()
                    }
                }
                ItemReport.Action.Load(value)
            }
        }
    }
}

private object LikeCodec : Codec<Like> {
    override fun read(reader: Reader): Like {
        return Like(
            id = reader.read(Codecs.long),
            name = reader.read(Codecs.string),
            day = reader.read(DayCodec),
        )
    }

    override fun write(writer: Writer, value: Like) {
        writer.write(Codecs.long, value.id)
        writer.write(Codecs.string, value.name)
        writer.write(DayCodec, value.day)
    }

    override fun patch(reader: Reader, old: Like): Like {
        var id = old.id
        var name = old.name
        var day = old.day
        reader.fields {
            when (it) {
                1 -> id = reader.patch(Codecs.long, id)
                2 -> name = reader.patch(Codecs.string, name)
                3 -> day = reader.patch(DayCodec, day)
                else -> reader.refuse()
            }
        }
        return Like(id, name, day)
    }
}

private object LikeEditCodec : Codec<LikeEdit> {
    override fun read(reader: Reader): LikeEdit {
        return when (reader.tag()) {
            0 -> LikeEdit.Delete(
                id = reader.read(Codecs.long),
                likeID = reader.read(Codecs.long),
            ).also { it.computedInSwift.markCarried() }
            1 -> LikeEdit.Rename(
                id = reader.read(Codecs.long),
                name = reader.read(Codecs.string),
                likeID = reader.read(Codecs.long),
            ).also { it.computedInSwift.markCarried() }
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: LikeEdit) {
        when (value) {
            is LikeEdit.Delete -> {
                writer.tag(0)
                writer.write(Codecs.long, value.id)
            }
            is LikeEdit.Rename -> {
                writer.tag(1)
                writer.write(Codecs.long, value.id)
                writer.write(Codecs.string, value.name)
            }
        }
    }

    override fun patch(reader: Reader, old: LikeEdit): LikeEdit {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is LikeEdit.Delete -> {
                var id = old.id
                var likeID = old.likeID
                reader.fields {
                    when (it) {
                        1 -> id = reader.patch(Codecs.long, id)
                        2 -> likeID = reader.patch(Codecs.long, likeID)
                        else -> reader.refuse()
                    }
                }
                LikeEdit.Delete(id, likeID).also { it.computedInSwift.markCarried() }
            }
            is LikeEdit.Rename -> {
                var id = old.id
                var name = old.name
                var likeID = old.likeID
                reader.fields {
                    when (it) {
                        1 -> id = reader.patch(Codecs.long, id)
                        2 -> name = reader.patch(Codecs.string, name)
                        3 -> likeID = reader.patch(Codecs.long, likeID)
                        else -> reader.refuse()
                    }
                }
                LikeEdit.Rename(id, name, likeID).also { it.computedInSwift.markCarried() }
            }
        }
    }
}

private object LikeHistoryCodec : Codec<LikeHistory> {
    override fun read(reader: Reader): LikeHistory {
        return LikeHistory(
            rows = reader.read(ListCodec(LikeRowCodec)),
            likes = reader.read(ListCodec(LikeCodec)),
            pendingEdits = reader.read(ListCodec(LikeEditCodec)),
            paging = reader.read(PagingCodec),
            alert = reader.read(NullableCodec(AlertCodec(LikeEditCodec))),
            userName = reader.read(NullableCodec(Codecs.string)),
            isEmpty = reader.read(Codecs.boolean),
            total = reader.read(NullableCodec(Codecs.text)),
        ).also { it.computedInSwift.markCarried() }
    }

    override fun write(writer: Writer, value: LikeHistory) {
        writer.write(ListCodec(LikeRowCodec), value.rows)
        writer.write(ListCodec(LikeCodec), value.likes)
        writer.write(ListCodec(LikeEditCodec), value.pendingEdits)
        writer.write(PagingCodec, value.paging)
        writer.write(NullableCodec(AlertCodec(LikeEditCodec)), value.alert)
        writer.write(NullableCodec(Codecs.string), value.userName)
    }

    override fun patch(reader: Reader, old: LikeHistory): LikeHistory {
        var rows = old.rows
        var likes = old.likes
        var pendingEdits = old.pendingEdits
        var paging = old.paging
        var alert = old.alert
        var userName = old.userName
        var isEmpty = old.isEmpty
        var total = old.total
        reader.fields {
            when (it) {
                1 -> rows = reader.patch(ListCodec(LikeRowCodec), rows)
                2 -> likes = reader.patch(ListCodec(LikeCodec), likes)
                3 -> pendingEdits = reader.patch(ListCodec(LikeEditCodec), pendingEdits)
                4 -> paging = reader.patch(PagingCodec, paging)
                5 -> alert = reader.patch(NullableCodec(AlertCodec(LikeEditCodec)), alert)
                6 -> userName = reader.patch(NullableCodec(Codecs.string), userName)
                7 -> isEmpty = reader.patch(Codecs.boolean, isEmpty)
                8 -> total = reader.patch(NullableCodec(Codecs.text), total)
                else -> reader.refuse()
            }
        }
        return LikeHistory(rows, likes, pendingEdits, paging, alert, userName, isEmpty, total).also { it.computedInSwift.markCarried() }
    }
}

private object LikeHistoryActionCodec : Codec<LikeHistory.Action> {
    override fun read(reader: Reader): LikeHistory.Action {
        return when (reader.tag()) {
            0 -> LikeHistory.Action.Load(
                value = reader.read(PagingRequestCodec),
            )
            1 -> LikeHistory.Action.Edit(
                value = reader.read(LikeEditCodec),
            )
            2 -> LikeHistory.Action.Row(
                value1 = reader.read(Codecs.long),
                value2 = reader.read(LikeRowOutputCodec),
            )
            3 -> LikeHistory.Action.PageLoaded(
                value = reader.read(PageCodec(LikeCodec)),
            )
            4 -> LikeHistory.Action.EditAnswered(
                value1 = reader.read(LikeEditCodec),
                value2 = reader.read(NullableCodec(RepositoryErrorCodec)),
            )
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: LikeHistory.Action) {
        when (value) {
            is LikeHistory.Action.Load -> {
                writer.tag(0)
                writer.write(PagingRequestCodec, value.value)
            }
            is LikeHistory.Action.Edit -> {
                writer.tag(1)
                writer.write(LikeEditCodec, value.value)
            }
            is LikeHistory.Action.Row -> {
                writer.tag(2)
                writer.write(Codecs.long, value.value1)
                writer.write(LikeRowOutputCodec, value.value2)
            }
            is LikeHistory.Action.PageLoaded -> {
                writer.tag(3)
                writer.write(PageCodec(LikeCodec), value.value)
            }
            is LikeHistory.Action.EditAnswered -> {
                writer.tag(4)
                writer.write(LikeEditCodec, value.value1)
                writer.write(NullableCodec(RepositoryErrorCodec), value.value2)
            }
        }
    }

    override fun patch(reader: Reader, old: LikeHistory.Action): LikeHistory.Action {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is LikeHistory.Action.Load -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(PagingRequestCodec, value)
                        else -> reader.refuse()
                    }
                }
                LikeHistory.Action.Load(value)
            }
            is LikeHistory.Action.Edit -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(LikeEditCodec, value)
                        else -> reader.refuse()
                    }
                }
                LikeHistory.Action.Edit(value)
            }
            is LikeHistory.Action.Row -> {
                var value1 = old.value1
                var value2 = old.value2
                reader.fields {
                    when (it) {
                        1 -> value1 = reader.patch(Codecs.long, value1)
                        2 -> value2 = reader.patch(LikeRowOutputCodec, value2)
                        else -> reader.refuse()
                    }
                }
                LikeHistory.Action.Row(value1, value2)
            }
            is LikeHistory.Action.PageLoaded -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(PageCodec(LikeCodec), value)
                        else -> reader.refuse()
                    }
                }
                LikeHistory.Action.PageLoaded(value)
            }
            is LikeHistory.Action.EditAnswered -> {
                var value1 = old.value1
                var value2 = old.value2
                reader.fields {
                    when (it) {
                        1 -> value1 = reader.patch(LikeEditCodec, value1)
                        2 -> value2 = reader.patch(NullableCodec(RepositoryErrorCodec), value2)
                        else -> reader.refuse()
                    }
                }
                LikeHistory.Action.EditAnswered(value1, value2)
            }
        }
    }
}

private object LikeHistoryOutputCodec : Codec<LikeHistory.Output> {
    override fun read(reader: Reader): LikeHistory.Output {
        return when (reader.tag()) {
            0 -> LikeHistory.Output.ShowUser(
                value = reader.read(Codecs.long),
            )
            1 -> LikeHistory.Output.ShowRename(
                value = reader.read(LikeCodec),
            )
            2 -> LikeHistory.Output.Toast(
                value = reader.read(Codecs.text),
            )
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: LikeHistory.Output) {
        when (value) {
            is LikeHistory.Output.ShowUser -> {
                writer.tag(0)
                writer.write(Codecs.long, value.value)
            }
            is LikeHistory.Output.ShowRename -> {
                writer.tag(1)
                writer.write(LikeCodec, value.value)
            }
            is LikeHistory.Output.Toast -> {
                writer.tag(2)
                writer.write(Codecs.text, value.value)
            }
        }
    }

    override fun patch(reader: Reader, old: LikeHistory.Output): LikeHistory.Output {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is LikeHistory.Output.ShowUser -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(Codecs.long, value)
                        else -> reader.refuse()
                    }
                }
                LikeHistory.Output.ShowUser(value)
            }
            is LikeHistory.Output.ShowRename -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(LikeCodec, value)
                        else -> reader.refuse()
                    }
                }
                LikeHistory.Output.ShowRename(value)
            }
            is LikeHistory.Output.Toast -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(Codecs.text, value)
                        else -> reader.refuse()
                    }
                }
                LikeHistory.Output.Toast(value)
            }
        }
    }
}

private object LikeRowCodec : Codec<LikeRow> {
    override fun read(reader: Reader): LikeRow {
        return LikeRow(
            like = reader.read(LikeCodec),
            failure = reader.read(NullableCodec(LikeRowFailureCodec)),
            id = reader.read(Codecs.long),
            errorMessage = reader.read(NullableCodec(Codecs.text)),
        ).also { it.computedInSwift.markCarried() }
    }

    override fun write(writer: Writer, value: LikeRow) {
        writer.write(LikeCodec, value.like)
        writer.write(NullableCodec(LikeRowFailureCodec), value.failure)
    }

    override fun patch(reader: Reader, old: LikeRow): LikeRow {
        var like = old.like
        var failure = old.failure
        var id = old.id
        var errorMessage = old.errorMessage
        reader.fields {
            when (it) {
                1 -> like = reader.patch(LikeCodec, like)
                2 -> failure = reader.patch(NullableCodec(LikeRowFailureCodec), failure)
                3 -> id = reader.patch(Codecs.long, id)
                4 -> errorMessage = reader.patch(NullableCodec(Codecs.text), errorMessage)
                else -> reader.refuse()
            }
        }
        return LikeRow(like, failure, id, errorMessage).also { it.computedInSwift.markCarried() }
    }
}

private val LikeRowActionCodec: Codec<LikeRow.Action> = Codecs.enum(LikeRow.Action.entries)

private object LikeRowFailureCodec : Codec<LikeRow.Failure> {
    override fun read(reader: Reader): LikeRow.Failure {
        return LikeRow.Failure(
            edit = reader.read(LikeEditCodec),
            error = reader.read(RepositoryErrorCodec),
            message = reader.read(Codecs.text),
        ).also { it.computedInSwift.markCarried() }
    }

    override fun write(writer: Writer, value: LikeRow.Failure) {
        writer.write(LikeEditCodec, value.edit)
        writer.write(RepositoryErrorCodec, value.error)
    }

    override fun patch(reader: Reader, old: LikeRow.Failure): LikeRow.Failure {
        var edit = old.edit
        var error = old.error
        var message = old.message
        reader.fields {
            when (it) {
                1 -> edit = reader.patch(LikeEditCodec, edit)
                2 -> error = reader.patch(RepositoryErrorCodec, error)
                3 -> message = reader.patch(Codecs.text, message)
                else -> reader.refuse()
            }
        }
        return LikeRow.Failure(edit, error, message).also { it.computedInSwift.markCarried() }
    }
}

private object LikeRowOutputCodec : Codec<LikeRow.Output> {
    override fun read(reader: Reader): LikeRow.Output {
        return when (reader.tag()) {
            0 -> LikeRow.Output.Open
            1 -> LikeRow.Output.Rename
            2 -> LikeRow.Output.Delete
            3 -> LikeRow.Output.Retry(
                value = reader.read(LikeEditCodec),
            )
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: LikeRow.Output) {
        when (value) {
            is LikeRow.Output.Open -> {
                writer.tag(0)
            }
            is LikeRow.Output.Rename -> {
                writer.tag(1)
            }
            is LikeRow.Output.Delete -> {
                writer.tag(2)
            }
            is LikeRow.Output.Retry -> {
                writer.tag(3)
                writer.write(LikeEditCodec, value.value)
            }
        }
    }

    override fun patch(reader: Reader, old: LikeRow.Output): LikeRow.Output {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is LikeRow.Output.Open -> {
                reader.fields { reader.refuse() }
                old
            }
            is LikeRow.Output.Rename -> {
                reader.fields { reader.refuse() }
                old
            }
            is LikeRow.Output.Delete -> {
                reader.fields { reader.refuse() }
                old
            }
            is LikeRow.Output.Retry -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(LikeEditCodec, value)
                        else -> reader.refuse()
                    }
                }
                LikeRow.Output.Retry(value)
            }
        }
    }
}

private object LikesRootCodec : Codec<LikesRoot> {
    override fun read(reader: Reader): LikesRoot {
        return LikesRoot(
            session = reader.read(SessionCodec),
            history = reader.read(LikeHistoryCodec),
            path = reader.read(ListCodec(RouteEntryCodec(LikesRootRouteCodec))),
            rename = reader.read(NullableCodec(RenameCodec)),
        )
    }

    override fun patch(reader: Reader, old: LikesRoot): LikesRoot {
        var session = old.session
        var history = old.history
        var path = old.path
        var rename = old.rename
        reader.fields {
            when (it) {
                1 -> session = reader.patch(SessionCodec, session)
                2 -> history = reader.patch(LikeHistoryCodec, history)
                3 -> path = reader.patch(ListCodec(RouteEntryCodec(LikesRootRouteCodec)), path)
                4 -> rename = reader.patch(NullableCodec(RenameCodec), rename)
                else -> reader.refuse()
            }
        }
        return LikesRoot(session, history, path, rename)
    }
}

private object LikesRootActionCodec : Codec<LikesRoot.Action> {
    override fun read(reader: Reader): LikesRoot.Action {
        return when (reader.tag()) {
            0 -> LikesRoot.Action.Open(
                value = reader.read(LikesRootRouteCodec),
            )
            1 -> LikesRoot.Action.History(
                value = reader.read(LikeHistoryOutputCodec),
            )
            2 -> LikesRoot.Action.UserInfo(
                value = reader.read(UserInfoOutputCodec),
            )
            3 -> LikesRoot.Action.Search(
                value = reader.read(UserSearchOutputCodec),
            )
            4 -> LikesRoot.Action.Rename(
                value = reader.read(RenameOutputCodec),
            )
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: LikesRoot.Action) {
        when (value) {
            is LikesRoot.Action.Open -> {
                writer.tag(0)
                writer.write(LikesRootRouteCodec, value.value)
            }
            is LikesRoot.Action.History -> {
                writer.tag(1)
                writer.write(LikeHistoryOutputCodec, value.value)
            }
            is LikesRoot.Action.UserInfo -> {
                writer.tag(2)
                writer.write(UserInfoOutputCodec, value.value)
            }
            is LikesRoot.Action.Search -> {
                writer.tag(3)
                writer.write(UserSearchOutputCodec, value.value)
            }
            is LikesRoot.Action.Rename -> {
                writer.tag(4)
                writer.write(RenameOutputCodec, value.value)
            }
        }
    }

    override fun patch(reader: Reader, old: LikesRoot.Action): LikesRoot.Action {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is LikesRoot.Action.Open -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(LikesRootRouteCodec, value)
                        else -> reader.refuse()
                    }
                }
                LikesRoot.Action.Open(value)
            }
            is LikesRoot.Action.History -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(LikeHistoryOutputCodec, value)
                        else -> reader.refuse()
                    }
                }
                LikesRoot.Action.History(value)
            }
            is LikesRoot.Action.UserInfo -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(UserInfoOutputCodec, value)
                        else -> reader.refuse()
                    }
                }
                LikesRoot.Action.UserInfo(value)
            }
            is LikesRoot.Action.Search -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(UserSearchOutputCodec, value)
                        else -> reader.refuse()
                    }
                }
                LikesRoot.Action.Search(value)
            }
            is LikesRoot.Action.Rename -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(RenameOutputCodec, value)
                        else -> reader.refuse()
                    }
                }
                LikesRoot.Action.Rename(value)
            }
        }
    }
}

private object LikesRootOutputCodec : Codec<LikesRoot.Output> {
    override fun read(reader: Reader): LikesRoot.Output {
        return when (reader.tag()) {
            0 -> LikesRoot.Output.Toast(
                value = reader.read(Codecs.text),
            )
            else -> reader.refuse()
        }
    }

    override fun patch(reader: Reader, old: LikesRoot.Output): LikesRoot.Output {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is LikesRoot.Output.Toast -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(Codecs.text, value)
                        else -> reader.refuse()
                    }
                }
                LikesRoot.Output.Toast(value)
            }
        }
    }
}

private object LikesRootRouteCodec : Codec<LikesRoot.Route> {
    override fun read(reader: Reader): LikesRoot.Route {
        return when (reader.tag()) {
            0 -> LikesRoot.Route.UserInfo(
                value = reader.read(UserInfoCodec),
            )
            1 -> LikesRoot.Route.BlockHistory(
                value = reader.read(BlockHistoryCodec),
            )
            2 -> LikesRoot.Route.ItemReport(
                value = reader.read(ItemReportCodec),
            )
            3 -> LikesRoot.Route.Search(
                value = reader.read(UserSearchCodec),
            )
            4 -> LikesRoot.Route.Catalog(
                value = reader.read(CatalogCodec),
            )
            5 -> LikesRoot.Route.Account(
                value = reader.read(AccountCodec),
            )
            6 -> LikesRoot.Route.Settings
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: LikesRoot.Route) {
        when (value) {
            is LikesRoot.Route.UserInfo -> {
                writer.tag(0)
                writer.write(UserInfoCodec, value.value)
            }
            is LikesRoot.Route.BlockHistory -> {
                writer.tag(1)
                writer.write(BlockHistoryCodec, value.value)
            }
            is LikesRoot.Route.ItemReport -> {
                writer.tag(2)
                writer.write(ItemReportCodec, value.value)
            }
            is LikesRoot.Route.Search -> {
                writer.tag(3)
                writer.write(UserSearchCodec, value.value)
            }
            is LikesRoot.Route.Catalog -> {
                writer.tag(4)
                writer.write(CatalogCodec, value.value)
            }
            is LikesRoot.Route.Account -> {
                writer.tag(5)
                writer.write(AccountCodec, value.value)
            }
            is LikesRoot.Route.Settings -> {
                writer.tag(6)
            }
        }
    }

    override fun patch(reader: Reader, old: LikesRoot.Route): LikesRoot.Route {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is LikesRoot.Route.UserInfo -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(UserInfoCodec, value)
                        else -> reader.refuse()
                    }
                }
                LikesRoot.Route.UserInfo(value)
            }
            is LikesRoot.Route.BlockHistory -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(BlockHistoryCodec, value)
                        else -> reader.refuse()
                    }
                }
                LikesRoot.Route.BlockHistory(value)
            }
            is LikesRoot.Route.ItemReport -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(ItemReportCodec, value)
                        else -> reader.refuse()
                    }
                }
                LikesRoot.Route.ItemReport(value)
            }
            is LikesRoot.Route.Search -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(UserSearchCodec, value)
                        else -> reader.refuse()
                    }
                }
                LikesRoot.Route.Search(value)
            }
            is LikesRoot.Route.Catalog -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(CatalogCodec, value)
                        else -> reader.refuse()
                    }
                }
                LikesRoot.Route.Catalog(value)
            }
            is LikesRoot.Route.Account -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(AccountCodec, value)
                        else -> reader.refuse()
                    }
                }
                LikesRoot.Route.Account(value)
            }
            is LikesRoot.Route.Settings -> {
                reader.fields { reader.refuse() }
                old
            }
        }
    }
}

private object LoadPhaseCodec : Codec<LoadPhase> {
    override fun read(reader: Reader): LoadPhase {
        return when (reader.tag()) {
            0 -> LoadPhase.Loading(
                isLoading = reader.read(Codecs.boolean),
                errorMessage = reader.read(NullableCodec(Codecs.text)),
            ).also { it.computedInSwift.markCarried() }
            1 -> LoadPhase.Loaded(
                isLoading = reader.read(Codecs.boolean),
                errorMessage = reader.read(NullableCodec(Codecs.text)),
            ).also { it.computedInSwift.markCarried() }
            2 -> LoadPhase.Failed(
                value = reader.read(RepositoryErrorCodec),
                isLoading = reader.read(Codecs.boolean),
                errorMessage = reader.read(NullableCodec(Codecs.text)),
            ).also { it.computedInSwift.markCarried() }
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: LoadPhase) {
        when (value) {
            is LoadPhase.Loading -> {
                writer.tag(0)
            }
            is LoadPhase.Loaded -> {
                writer.tag(1)
            }
            is LoadPhase.Failed -> {
                writer.tag(2)
                writer.write(RepositoryErrorCodec, value.value)
            }
        }
    }

    override fun patch(reader: Reader, old: LoadPhase): LoadPhase {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is LoadPhase.Loading -> {
                var isLoading = old.isLoading
                var errorMessage = old.errorMessage
                reader.fields {
                    when (it) {
                        1 -> isLoading = reader.patch(Codecs.boolean, isLoading)
                        2 -> errorMessage = reader.patch(NullableCodec(Codecs.text), errorMessage)
                        else -> reader.refuse()
                    }
                }
                LoadPhase.Loading(isLoading, errorMessage).also { it.computedInSwift.markCarried() }
            }
            is LoadPhase.Loaded -> {
                var isLoading = old.isLoading
                var errorMessage = old.errorMessage
                reader.fields {
                    when (it) {
                        1 -> isLoading = reader.patch(Codecs.boolean, isLoading)
                        2 -> errorMessage = reader.patch(NullableCodec(Codecs.text), errorMessage)
                        else -> reader.refuse()
                    }
                }
                LoadPhase.Loaded(isLoading, errorMessage).also { it.computedInSwift.markCarried() }
            }
            is LoadPhase.Failed -> {
                var value = old.value
                var isLoading = old.isLoading
                var errorMessage = old.errorMessage
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(RepositoryErrorCodec, value)
                        2 -> isLoading = reader.patch(Codecs.boolean, isLoading)
                        3 -> errorMessage = reader.patch(NullableCodec(Codecs.text), errorMessage)
                        else -> reader.refuse()
                    }
                }
                LoadPhase.Failed(value, isLoading, errorMessage).also { it.computedInSwift.markCarried() }
            }
        }
    }
}

private class PageCodec<Item>(private val codecOfItem: Codec<Item>) : Codec<Page<Item>> {
    override fun read(reader: Reader): Page<Item> {
        return Page<Item>(
            items = reader.read(ListCodec(codecOfItem)),
            next = reader.read(NullableCodec(Codecs.long)),
        )
    }

    override fun write(writer: Writer, value: Page<Item>) {
        writer.write(ListCodec(codecOfItem), value.items)
        writer.write(NullableCodec(Codecs.long), value.next)
    }

    override fun patch(reader: Reader, old: Page<Item>): Page<Item> {
        var items = old.items
        var next = old.next
        reader.fields {
            when (it) {
                1 -> items = reader.patch(ListCodec(codecOfItem), items)
                2 -> next = reader.patch(NullableCodec(Codecs.long), next)
                else -> reader.refuse()
            }
        }
        return Page<Item>(items, next)
    }
}

private object PagingCodec : Codec<Paging> {
    override fun read(reader: Reader): Paging {
        return Paging(
            phase = reader.read(LoadPhaseCodec),
            cursor = reader.read(NullableCodec(Codecs.long)),
            next = reader.read(NullableCodec(Codecs.long)),
            hasMore = reader.read(Codecs.boolean),
        ).also { it.computedInSwift.markCarried() }
    }

    override fun write(writer: Writer, value: Paging) {
        writer.write(LoadPhaseCodec, value.phase)
        writer.write(NullableCodec(Codecs.long), value.cursor)
        writer.write(NullableCodec(Codecs.long), value.next)
    }

    override fun patch(reader: Reader, old: Paging): Paging {
        var phase = old.phase
        var cursor = old.cursor
        var next = old.next
        var hasMore = old.hasMore
        reader.fields {
            when (it) {
                1 -> phase = reader.patch(LoadPhaseCodec, phase)
                2 -> cursor = reader.patch(NullableCodec(Codecs.long), cursor)
                3 -> next = reader.patch(NullableCodec(Codecs.long), next)
                4 -> hasMore = reader.patch(Codecs.boolean, hasMore)
                else -> reader.refuse()
            }
        }
        return Paging(phase, cursor, next, hasMore).also { it.computedInSwift.markCarried() }
    }
}

private val PagingRequestCodec: Codec<Paging.Request> = Codecs.enum(Paging.Request.entries)

private object RenameCodec : Codec<Rename> {
    override fun read(reader: Reader): Rename {
        return Rename(
            id = reader.read(Codecs.long),
            text = reader.read(Codecs.string),
            name = reader.read(Codecs.string),
            canSave = reader.read(Codecs.boolean),
        ).also { it.computedInSwift.markCarried() }
    }

    override fun patch(reader: Reader, old: Rename): Rename {
        var id = old.id
        var text = old.text
        var name = old.name
        var canSave = old.canSave
        reader.fields {
            when (it) {
                1 -> id = reader.patch(Codecs.long, id)
                2 -> text = reader.patch(Codecs.string, text)
                3 -> name = reader.patch(Codecs.string, name)
                4 -> canSave = reader.patch(Codecs.boolean, canSave)
                else -> reader.refuse()
            }
        }
        return Rename(id, text, name, canSave).also { it.computedInSwift.markCarried() }
    }
}

private object RenameActionCodec : Codec<Rename.Action> {
    override fun read(reader: Reader): Rename.Action {
        return when (reader.tag()) {
            0 -> Rename.Action.Typed(
                value = reader.read(Codecs.string),
            )
            1 -> Rename.Action.SaveTapped
            2 -> Rename.Action.CancelTapped
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: Rename.Action) {
        when (value) {
            is Rename.Action.Typed -> {
                writer.tag(0)
                writer.write(Codecs.string, value.value)
            }
            is Rename.Action.SaveTapped -> {
                writer.tag(1)
            }
            is Rename.Action.CancelTapped -> {
                writer.tag(2)
            }
        }
    }

    override fun patch(reader: Reader, old: Rename.Action): Rename.Action {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is Rename.Action.Typed -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(Codecs.string, value)
                        else -> reader.refuse()
                    }
                }
                Rename.Action.Typed(value)
            }
            is Rename.Action.SaveTapped -> {
                reader.fields { reader.refuse() }
                old
            }
            is Rename.Action.CancelTapped -> {
                reader.fields { reader.refuse() }
                old
            }
        }
    }
}

private object RenameOutputCodec : Codec<Rename.Output> {
    override fun read(reader: Reader): Rename.Output {
        return when (reader.tag()) {
            0 -> Rename.Output.Submitted(
                value = reader.read(LikeEditCodec),
            )
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: Rename.Output) {
        when (value) {
            is Rename.Output.Submitted -> {
                writer.tag(0)
                writer.write(LikeEditCodec, value.value)
            }
        }
    }

    override fun patch(reader: Reader, old: Rename.Output): Rename.Output {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is Rename.Output.Submitted -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(LikeEditCodec, value)
                        else -> reader.refuse()
                    }
                }
                Rename.Output.Submitted(value)
            }
        }
    }
}

private object RepositoryErrorCodec : Codec<RepositoryError> {
    override fun read(reader: Reader): RepositoryError {
        return when (reader.tag()) {
            0 -> RepositoryError.Unreachable(
                message = reader.read(Codecs.text),
            ).also { it.computedInSwift.markCarried() }
            1 -> RepositoryError.Refused(
                status = reader.read(Codecs.long),
                message = reader.read(Codecs.text),
            ).also { it.computedInSwift.markCarried() }
            2 -> RepositoryError.Malformed(
                message = reader.read(Codecs.text),
            ).also { it.computedInSwift.markCarried() }
            3 -> RepositoryError.Unknown(
                message = reader.read(Codecs.text),
            ).also { it.computedInSwift.markCarried() }
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: RepositoryError) {
        when (value) {
            is RepositoryError.Unreachable -> {
                writer.tag(0)
            }
            is RepositoryError.Refused -> {
                writer.tag(1)
                writer.write(Codecs.long, value.status)
            }
            is RepositoryError.Malformed -> {
                writer.tag(2)
            }
            is RepositoryError.Unknown -> {
                writer.tag(3)
            }
        }
    }

    override fun patch(reader: Reader, old: RepositoryError): RepositoryError {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is RepositoryError.Unreachable -> {
                var message = old.message
                reader.fields {
                    when (it) {
                        1 -> message = reader.patch(Codecs.text, message)
                        else -> reader.refuse()
                    }
                }
                RepositoryError.Unreachable(message).also { it.computedInSwift.markCarried() }
            }
            is RepositoryError.Refused -> {
                var status = old.status
                var message = old.message
                reader.fields {
                    when (it) {
                        1 -> status = reader.patch(Codecs.long, status)
                        2 -> message = reader.patch(Codecs.text, message)
                        else -> reader.refuse()
                    }
                }
                RepositoryError.Refused(status, message).also { it.computedInSwift.markCarried() }
            }
            is RepositoryError.Malformed -> {
                var message = old.message
                reader.fields {
                    when (it) {
                        1 -> message = reader.patch(Codecs.text, message)
                        else -> reader.refuse()
                    }
                }
                RepositoryError.Malformed(message).also { it.computedInSwift.markCarried() }
            }
            is RepositoryError.Unknown -> {
                var message = old.message
                reader.fields {
                    when (it) {
                        1 -> message = reader.patch(Codecs.text, message)
                        else -> reader.refuse()
                    }
                }
                RepositoryError.Unknown(message).also { it.computedInSwift.markCarried() }
            }
        }
    }
}

private object SessionCodec : Codec<Session> {
    override fun read(reader: Reader): Session {
        return Session(
            userName = reader.read(NullableCodec(Codecs.string)),
        )
    }

    override fun patch(reader: Reader, old: Session): Session {
        var userName = old.userName
        reader.fields {
            when (it) {
                1 -> userName = reader.patch(NullableCodec(Codecs.string), userName)
                else -> reader.refuse()
            }
        }
        return Session(userName)
    }
}

private object SessionActionCodec : Codec<Session.Action> {
    override fun read(reader: Reader): Session.Action {
        return when (reader.tag()) {
            0 -> Session.Action.SignIn(
                name = reader.read(Codecs.string),
            )
            1 -> Session.Action.SignOut
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: Session.Action) {
        when (value) {
            is Session.Action.SignIn -> {
                writer.tag(0)
                writer.write(Codecs.string, value.name)
            }
            is Session.Action.SignOut -> {
                writer.tag(1)
            }
        }
    }

    override fun patch(reader: Reader, old: Session.Action): Session.Action {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is Session.Action.SignIn -> {
                var name = old.name
                reader.fields {
                    when (it) {
                        1 -> name = reader.patch(Codecs.string, name)
                        else -> reader.refuse()
                    }
                }
                Session.Action.SignIn(name)
            }
            is Session.Action.SignOut -> {
                reader.fields { reader.refuse() }
                old
            }
        }
    }
}

private object UserCodec : Codec<User> {
    override fun read(reader: Reader): User {
        return User(
            id = reader.read(Codecs.long),
            name = reader.read(Codecs.string),
            surname = reader.read(Codecs.string),
            birthDate = reader.read(DayCodec),
            sex = reader.read(UserSexCodec),
            device = reader.read(Codecs.string),
            fullName = reader.read(Codecs.string),
        ).also { it.computedInSwift.markCarried() }
    }

    override fun write(writer: Writer, value: User) {
        writer.write(Codecs.long, value.id)
        writer.write(Codecs.string, value.name)
        writer.write(Codecs.string, value.surname)
        writer.write(DayCodec, value.birthDate)
        writer.write(UserSexCodec, value.sex)
        writer.write(Codecs.string, value.device)
    }

    override fun patch(reader: Reader, old: User): User {
        var id = old.id
        var name = old.name
        var surname = old.surname
        var birthDate = old.birthDate
        var sex = old.sex
        var device = old.device
        var fullName = old.fullName
        reader.fields {
            when (it) {
                1 -> id = reader.patch(Codecs.long, id)
                2 -> name = reader.patch(Codecs.string, name)
                3 -> surname = reader.patch(Codecs.string, surname)
                4 -> birthDate = reader.patch(DayCodec, birthDate)
                5 -> sex = reader.patch(UserSexCodec, sex)
                6 -> device = reader.patch(Codecs.string, device)
                7 -> fullName = reader.patch(Codecs.string, fullName)
                else -> reader.refuse()
            }
        }
        return User(id, name, surname, birthDate, sex, device, fullName).also { it.computedInSwift.markCarried() }
    }
}

private val UserSexCodec: Codec<User.Sex> = Codecs.enum(User.Sex.entries)

private object UserInfoCodec : Codec<UserInfo> {
    override fun read(reader: Reader): UserInfo {
        return UserInfo(
            id = reader.read(Codecs.long),
            user = reader.read(NullableCodec(UserCodec)),
            phase = reader.read(LoadPhaseCodec),
            fields = reader.read(ListCodec(UserInfoFieldCodec)),
        ).also { it.computedInSwift.markCarried() }
    }

    override fun write(writer: Writer, value: UserInfo) {
        writer.write(Codecs.long, value.id)
        writer.write(NullableCodec(UserCodec), value.user)
        writer.write(LoadPhaseCodec, value.phase)
    }

    override fun patch(reader: Reader, old: UserInfo): UserInfo {
        var id = old.id
        var user = old.user
        var phase = old.phase
        var fields = old.fields
        reader.fields {
            when (it) {
                1 -> id = reader.patch(Codecs.long, id)
                2 -> user = reader.patch(NullableCodec(UserCodec), user)
                3 -> phase = reader.patch(LoadPhaseCodec, phase)
                4 -> fields = reader.patch(ListCodec(UserInfoFieldCodec), fields)
                else -> reader.refuse()
            }
        }
        return UserInfo(id, user, phase, fields).also { it.computedInSwift.markCarried() }
    }
}

private val UserInfoActionCodec: Codec<UserInfo.Action> = Codecs.enum(UserInfo.Action.entries)

private object UserInfoFieldCodec : Codec<UserInfo.Field> {
    override fun read(reader: Reader): UserInfo.Field {
        return UserInfo.Field(
            label = reader.read(Codecs.text),
            value = reader.read(Codecs.text),
        )
    }

    override fun patch(reader: Reader, old: UserInfo.Field): UserInfo.Field {
        var label = old.label
        var value = old.value
        reader.fields {
            when (it) {
                1 -> label = reader.patch(Codecs.text, label)
                2 -> value = reader.patch(Codecs.text, value)
                else -> reader.refuse()
            }
        }
        return UserInfo.Field(label, value)
    }
}

private object UserInfoOutputCodec : Codec<UserInfo.Output> {
    override fun read(reader: Reader): UserInfo.Output {
        return when (reader.tag()) {
            0 -> UserInfo.Output.Toast(
                value = reader.read(Codecs.text),
            )
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: UserInfo.Output) {
        when (value) {
            is UserInfo.Output.Toast -> {
                writer.tag(0)
                writer.write(Codecs.text, value.value)
            }
        }
    }

    override fun patch(reader: Reader, old: UserInfo.Output): UserInfo.Output {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is UserInfo.Output.Toast -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(Codecs.text, value)
                        else -> reader.refuse()
                    }
                }
                UserInfo.Output.Toast(value)
            }
        }
    }
}

private object UserSearchCodec : Codec<UserSearch> {
    override fun read(reader: Reader): UserSearch {
        return UserSearch(
            text = reader.read(Codecs.string),
            users = reader.read(ListCodec(UserCodec)),
            paging = reader.read(PagingCodec),
            query = reader.read(Codecs.string),
            isEmpty = reader.read(Codecs.boolean),
            hasFailed = reader.read(Codecs.boolean),
        ).also { it.computedInSwift.markCarried() }
    }

    override fun write(writer: Writer, value: UserSearch) {
        writer.write(Codecs.string, value.text)
        writer.write(ListCodec(UserCodec), value.users)
        writer.write(PagingCodec, value.paging)
    }

    override fun patch(reader: Reader, old: UserSearch): UserSearch {
        var text = old.text
        var users = old.users
        var paging = old.paging
        var query = old.query
        var isEmpty = old.isEmpty
        var hasFailed = old.hasFailed
        reader.fields {
            when (it) {
                1 -> text = reader.patch(Codecs.string, text)
                2 -> users = reader.patch(ListCodec(UserCodec), users)
                3 -> paging = reader.patch(PagingCodec, paging)
                4 -> query = reader.patch(Codecs.string, query)
                5 -> isEmpty = reader.patch(Codecs.boolean, isEmpty)
                6 -> hasFailed = reader.patch(Codecs.boolean, hasFailed)
                else -> reader.refuse()
            }
        }
        return UserSearch(text, users, paging, query, isEmpty, hasFailed).also { it.computedInSwift.markCarried() }
    }
}

private object UserSearchActionCodec : Codec<UserSearch.Action> {
    override fun read(reader: Reader): UserSearch.Action {
        return when (reader.tag()) {
            0 -> UserSearch.Action.Typed(
                value = reader.read(Codecs.string),
            )
            1 -> UserSearch.Action.Load(
                value = reader.read(PagingRequestCodec),
            )
            2 -> UserSearch.Action.UserTapped(
                value = reader.read(Codecs.long),
            )
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: UserSearch.Action) {
        when (value) {
            is UserSearch.Action.Typed -> {
                writer.tag(0)
                writer.write(Codecs.string, value.value)
            }
            is UserSearch.Action.Load -> {
                writer.tag(1)
                writer.write(PagingRequestCodec, value.value)
            }
            is UserSearch.Action.UserTapped -> {
                writer.tag(2)
                writer.write(Codecs.long, value.value)
            }
        }
    }

    override fun patch(reader: Reader, old: UserSearch.Action): UserSearch.Action {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is UserSearch.Action.Typed -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(Codecs.string, value)
                        else -> reader.refuse()
                    }
                }
                UserSearch.Action.Typed(value)
            }
            is UserSearch.Action.Load -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(PagingRequestCodec, value)
                        else -> reader.refuse()
                    }
                }
                UserSearch.Action.Load(value)
            }
            is UserSearch.Action.UserTapped -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(Codecs.long, value)
                        else -> reader.refuse()
                    }
                }
                UserSearch.Action.UserTapped(value)
            }
        }
    }
}

private object UserSearchOutputCodec : Codec<UserSearch.Output> {
    override fun read(reader: Reader): UserSearch.Output {
        return when (reader.tag()) {
            0 -> UserSearch.Output.ShowUser(
                value = reader.read(Codecs.long),
            )
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: UserSearch.Output) {
        when (value) {
            is UserSearch.Output.ShowUser -> {
                writer.tag(0)
                writer.write(Codecs.long, value.value)
            }
        }
    }

    override fun patch(reader: Reader, old: UserSearch.Output): UserSearch.Output {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is UserSearch.Output.ShowUser -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(Codecs.long, value)
                        else -> reader.refuse()
                    }
                }
                UserSearch.Output.ShowUser(value)
            }
        }
    }
}

private object AccountFieldCodec : Codec<Account.Field> {
    override fun read(reader: Reader): Account.Field {
        return when (reader.tag()) {
            0 -> Account.Field.UnknownField
            1 -> Account.Field.UserName(
                value = reader.read(NullableCodec(Codecs.string)),
            )
            2 -> Account.Field.Text(
                value = reader.read(Codecs.string),
            )
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: Account.Field) {
        when (value) {
            is Account.Field.UnknownField -> {
                writer.tag(0)
            }
            is Account.Field.UserName -> {
                writer.tag(1)
                writer.write(NullableCodec(Codecs.string), value.value)
            }
            is Account.Field.Text -> {
                writer.tag(2)
                writer.write(Codecs.string, value.value)
            }
        }
    }
}

private fun askSwift(value: Account): Computed {
    val answer = Questions.ask(FINGERPRINT, 0, AccountCodec) { writer ->
        writer.write(AccountCodec, value)
    }
    return answer.computedInSwift
}

private fun askSwift(value: BlockHistory): Computed {
    val answer = Questions.ask(FINGERPRINT, 1, BlockHistoryCodec) { writer ->
        writer.write(BlockHistoryCodec, value)
    }
    return answer.computedInSwift
}

private fun askSwift(value: Day): Computed {
    val answer = Questions.ask(FINGERPRINT, 2, DayCodec) { writer ->
        writer.write(DayCodec, value)
    }
    return answer.computedInSwift
}

private fun askSwift(value: ItemRecord): Computed {
    val answer = Questions.ask(FINGERPRINT, 3, ItemRecordCodec) { writer ->
        writer.write(ItemRecordCodec, value)
    }
    return answer.computedInSwift
}

private fun askSwift(value: ItemReport): Computed {
    val answer = Questions.ask(FINGERPRINT, 4, ItemReportCodec) { writer ->
        writer.write(ItemReportCodec, value)
    }
    return answer.computedInSwift
}

private fun askSwift(value: LikeEdit.Delete): Computed {
    val answer = Questions.ask(FINGERPRINT, 5, LikeEditCodec) { writer ->
        writer.write(Codecs.long, value.id)
    }
    return (answer as LikeEdit.Delete).computedInSwift
}

private fun askSwift(value: LikeEdit.Rename): Computed {
    val answer = Questions.ask(FINGERPRINT, 6, LikeEditCodec) { writer ->
        writer.write(Codecs.long, value.id)
        writer.write(Codecs.string, value.name)
    }
    return (answer as LikeEdit.Rename).computedInSwift
}

private fun askSwift(value: LikeHistory): Computed {
    val answer = Questions.ask(FINGERPRINT, 7, LikeHistoryCodec) { writer ->
        writer.write(LikeHistoryCodec, value)
    }
    return answer.computedInSwift
}

private fun askSwift(value: LikeRow): Computed {
    val answer = Questions.ask(FINGERPRINT, 8, LikeRowCodec) { writer ->
        writer.write(LikeRowCodec, value)
    }
    return answer.computedInSwift
}

private fun askSwift(value: LikeRow.Failure): Computed {
    val answer = Questions.ask(FINGERPRINT, 9, LikeRowFailureCodec) { writer ->
        writer.write(LikeRowFailureCodec, value)
    }
    return answer.computedInSwift
}

private fun askSwift(value: LoadPhase.Loading): Computed {
    val answer = Questions.ask(FINGERPRINT, 10, LoadPhaseCodec) {}
    return (answer as LoadPhase.Loading).computedInSwift
}

private fun askSwift(value: LoadPhase.Loaded): Computed {
    val answer = Questions.ask(FINGERPRINT, 11, LoadPhaseCodec) {}
    return (answer as LoadPhase.Loaded).computedInSwift
}

private fun askSwift(value: LoadPhase.Failed): Computed {
    val answer = Questions.ask(FINGERPRINT, 12, LoadPhaseCodec) { writer ->
        writer.write(RepositoryErrorCodec, value.value)
    }
    return (answer as LoadPhase.Failed).computedInSwift
}

private fun askSwift(value: Paging): Computed {
    val answer = Questions.ask(FINGERPRINT, 13, PagingCodec) { writer ->
        writer.write(PagingCodec, value)
    }
    return answer.computedInSwift
}

private fun askSwift(value: RepositoryError.Unreachable): Computed {
    val answer = Questions.ask(FINGERPRINT, 14, RepositoryErrorCodec) {}
    return (answer as RepositoryError.Unreachable).computedInSwift
}

private fun askSwift(value: RepositoryError.Refused): Computed {
    val answer = Questions.ask(FINGERPRINT, 15, RepositoryErrorCodec) { writer ->
        writer.write(Codecs.long, value.status)
    }
    return (answer as RepositoryError.Refused).computedInSwift
}

private fun askSwift(value: RepositoryError.Malformed): Computed {
    val answer = Questions.ask(FINGERPRINT, 16, RepositoryErrorCodec) {}
    return (answer as RepositoryError.Malformed).computedInSwift
}

private fun askSwift(value: RepositoryError.Unknown): Computed {
    val answer = Questions.ask(FINGERPRINT, 17, RepositoryErrorCodec) {}
    return (answer as RepositoryError.Unknown).computedInSwift
}

private fun askSwift(value: User): Computed {
    val answer = Questions.ask(FINGERPRINT, 18, UserCodec) { writer ->
        writer.write(UserCodec, value)
    }
    return answer.computedInSwift
}

private fun askSwift(value: UserInfo): Computed {
    val answer = Questions.ask(FINGERPRINT, 19, UserInfoCodec) { writer ->
        writer.write(UserInfoCodec, value)
    }
    return answer.computedInSwift
}

private fun askSwift(value: UserSearch): Computed {
    val answer = Questions.ask(FINGERPRINT, 20, UserSearchCodec) { writer ->
        writer.write(UserSearchCodec, value)
    }
    return answer.computedInSwift
}

/** A fake's children. Each is the same object until it goes or is closed, and follows its parent's state when it is asked for. */
private class FakeChildren {
    private val stores = mutableMapOf<Any, FakeStore<*, *, *>>()
    private val given = mutableMapOf<Any, Any?>()

    @kotlin.jvm.Synchronized
    @Suppress("UNCHECKED_CAST")
    fun <S : Any, T : FakeStore<S, *, *>> find(key: Any, state: S?, make: (S) -> T): T? {
        if (state == null || stores[key]?.hasStopped?.value == true) {
            given.remove(key)
            stores.remove(key)?.close()
        }
        if (state == null) return null
        val store = stores.getOrPut(key) { make(state) } as T
        if (given.put(key, state) != state) store.state.value = state
        return store
    }
}
