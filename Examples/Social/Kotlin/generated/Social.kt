// Generated from SocialApp, SocialClient, SocialShared, SocialReading, SocialWriting, Paging by `runnel-cli kotlin`. Don't edit it.
@file:Suppress("ktlint")

package dev.runnel.social

import dev.runnel.Bytes
import dev.runnel.Connection
import dev.runnel.FakeStore
import dev.runnel.FeatureType
import dev.runnel.LocalizedText
import dev.runnel.NamedImage
import dev.runnel.Restorable
import dev.runnel.RouteEntry
import dev.runnel.RouteId
import dev.runnel.ServiceAdapter
import dev.runnel.ServiceCall
import dev.runnel.Store
import dev.runnel.SwiftErrorException
import dev.runnel.Url
import dev.runnel.wire.Codec
import dev.runnel.wire.Codecs
import dev.runnel.wire.Computed
import dev.runnel.wire.ListCodec
import dev.runnel.wire.NullableCodec
import dev.runnel.wire.Questions
import dev.runnel.wire.Reader
import dev.runnel.wire.RouteEntryCodec
import dev.runnel.wire.SetCodec
import dev.runnel.wire.Writer
import java.time.Instant
import java.util.UUID
import kotlinx.coroutines.flow.Flow

/** The root of the app: the accounts that are signed in. Saving it saves everything. */
data class Accounts(
    /** The accounts, in the order in which they signed in. All of them run, not only the one in front. */
    val signedIn: List<SignedIn>,
    /** The account in front, or `nil` if there are none. */
    val selectedID: String?,
) {
    /** What can happen to the accounts. */
    sealed interface Action {
        data class SignInTapped(val handle: String) : Accounts.Action

        data class Selected(val value: String) : Accounts.Action

        data class SignedOut(val value: String) : Accounts.Action
    }

    /** What the root tells its view. */
    sealed interface Output {
        data class SignInFailed(val value: APIError) : Accounts.Output
    }

    companion object {
        /** Creates an app that nobody has signed in to. */
        fun create(): Accounts = accountsType.make(0)
    }
}

/** All that belongs to one account: its shared state, and the screens that use it. */
class SignedIn(
    /** The login and the live connection, shared with every screen below. */
    val session: Session,
    /** The posts, shared with every screen below. */
    val cache: PostCache,
    /** The first tab. */
    val timeline: PagedPostRow,
    /** The second tab. */
    val notifications: PagedNoticeRow,
    /** The screens above the tabs. */
    val path: List<RouteEntry<SignedIn.Route>>,
    /** The sheet on which a post is being written. */
    val draft: Draft?,
    id: String? = null,
) {
    internal var computedInSwift = Computed(Computed.required(id))

    /** The account's handle. */
    val id: String
        get() = this.computedInSwift.get(0, "SignedIn.id", null)

    fun copy(
        session: Session = this.session,
        cache: PostCache = this.cache,
        timeline: PagedPostRow = this.timeline,
        notifications: PagedNoticeRow = this.notifications,
        path: List<RouteEntry<SignedIn.Route>> = this.path,
        draft: Draft? = this.draft,
        id: String? = null,
    ): SignedIn {
        val copy = SignedIn(session, cache, timeline, notifications, path, draft, id)
        if (Computed.same(this.session, copy.session) && Computed.same(this.cache, copy.cache) && Computed.same(this.timeline, copy.timeline) && Computed.same(this.notifications, copy.notifications) && Computed.same(this.path, copy.path) && Computed.same(this.draft, copy.draft)) copy.computedInSwift = copy.computedInSwift.inheriting(this.computedInSwift)
        return copy
    }

    operator fun component1(): Session = this.session
    operator fun component2(): PostCache = this.cache
    operator fun component3(): PagedPostRow = this.timeline
    operator fun component4(): PagedNoticeRow = this.notifications
    operator fun component5(): List<RouteEntry<SignedIn.Route>> = this.path
    operator fun component6(): Draft? = this.draft
    operator fun component7(): String = this.id

    override fun equals(other: Any?): Boolean =
        this === other || other is SignedIn && Computed.same(this.session, other.session) && Computed.same(this.cache, other.cache) && Computed.same(this.timeline, other.timeline) && Computed.same(this.notifications, other.notifications) && Computed.same(this.path, other.path) && Computed.same(this.draft, other.draft) && this.computedInSwift.agrees(other.computedInSwift, false)
    override fun hashCode(): Int = Computed.hash(0, session, cache, timeline, notifications, path, draft)
    override fun toString(): String = "SignedIn(session=${session}, cache=${cache}, timeline=${timeline}, notifications=${notifications}, path=${path}, draft=${draft}, id=${computedInSwift.describe(0)})"

    /** What the user does, and what the children report. */
    sealed interface Action {
        data object ComposeTapped : SignedIn.Action

        data object SignOutTapped : SignedIn.Action

        data object SessionExpired : SignedIn.Action

        data class Cache(val value: PostCache.Output) : SignedIn.Action

        data class Row(val value: PostRow.Output) : SignedIn.Action

        data class Draft(val value: dev.runnel.social.Draft.Output) : SignedIn.Action
    }

    /** What the account tells the root and its view. */
    sealed interface Output {
        data object SignedOut : SignedIn.Output

        /** A like was rolled back, which is worth a toast. */
        data class LikeFailed(val value: APIError) : SignedIn.Output
    }

    /** A screen that can be pushed. */
    sealed interface Route {
        data class Thread(val value: PostThread) : SignedIn.Route
    }

    companion object {
        /** Creates the screens of an account that has just signed in. */
        fun create(login: Login): SignedIn = signedInType.make(10) {
            it.write(LoginCodec, login)
        }
    }
}

/** Why a request failed. */
enum class APIError {
    /** The server couldn't be reached. */
    OFFLINE,
    /** The server doesn't know the account, or no longer accepts its token. */
    UNAUTHORIZED,
    /** There is no such post. */
    NOT_FOUND,
}

/** News that the server sends unasked. */
sealed interface LiveEvent {
    /** A post has new text, likes or replies. */
    data class Edited(val value: Post) : LiveEvent

    /** A post is gone for good. */
    data class Deleted(val value: Long) : LiveEvent
}

/** Who is signed in, and the proof of it that each request carries. */
data class Login(
    /** The account's name, without the `@`. */
    val handle: String,
    /** What the server gave at sign-in. It is saved, but logs and recordings leave it out. */
    val token: String,
) {
    override fun toString(): String = "Login(handle=${handle}, token=<secret>)"
}

/** A post that hasn't been published yet. */
data class NewPost(
    /** The server publishes each id once, so a request is safe to repeat. */
    val id: UUID,
    /** The post that it answers. */
    val parentID: Long?,
    /** What it says. */
    val text: String,
    /** The bytes of an image. */
    val attachment: Bytes?,
)

/** A notification: something that another account did, and the post that it concerns. */
data class Notice(
    /** The server's id for the notification. */
    val id: Long,
    /** The handle of the other account. */
    val sender: String,
    /** What it did. */
    val kind: Notice.Kind,
    /** The post that was liked, or the reply. */
    val post: Post,
) {
    /** What the other account did. */
    enum class Kind {
        LIKED,
        REPLIED,
    }
}

/** A post, as one account sees it. */
data class Post(
    /** The server's id for the post. */
    val id: Long,
    /** The handle of the account that wrote it. */
    val author: String,
    /** What it says. */
    val text: String,
    /** Its page on the web. */
    val url: Url,
    /** Where its attachment is, if it has one. */
    val mediaURL: Url?,
    /** The post that it answers. */
    val parentID: Long?,
    /** When it was published. */
    val createdAt: Instant,
    /** When its text last changed. */
    val editedAt: Instant?,
    /** How many posts answer it directly. */
    val replyCount: Long,
    /** How many accounts like it. */
    val likeCount: Long,
    /** Whether this account is one of them. */
    val isLiked: Boolean,
    /** The server raises this at each change, so that a late copy can be told from a new one. */
    val version: Long,
)

/** The server. Its methods throw ``APIError``. */
interface SocialAPI {
    /** Signs an account in. */
    suspend fun signIn(handle: String): Login

    /** Makes a login's token useless. */
    suspend fun signOut(login: Login)

    /** Gives a page of the posts that aren't replies, newest first. */
    suspend fun timeline(cursor: String?, login: Login): Page<Post>

    /** Gives a page of the account's notifications, newest first. */
    suspend fun notifications(cursor: String?, login: Login): Page<Notice>

    /** Gives the direct replies to a post, oldest first. */
    suspend fun replies(id: Long, login: Login): List<Post>

    /** Gives or takes back a like, and returns the post as it then is. */
    suspend fun setLiked(isLiked: Boolean, id: Long, login: Login): Post

    /** Publishes a post, unless one with its id has been published, and returns it. */
    suspend fun publish(post: NewPost, login: Login): Post

    /** Gives each change from now on. The stream throws when the connection is lost. */
    fun events(login: Login): Flow<LiveEvent>
}

/**
 * The one copy of each post that an account has seen. Screens hold ids, and follow the posts.
 *
 * The cache saves likes itself, so a like outlives the row that was tapped. Each post has one request
 * under way at most, so the server gets its likes in the order of the taps.
 */
data class PostCache(
    /** The posts to show, with any likes that are still being saved. */
    val posts: List<Post>,
    /** The server's copy of each post whose like is being saved, to go back to if that fails. */
    val rollbacks: List<Post>,
    /** The posts that were deleted, so that a slow response can't bring one back. */
    val deletedIDs: Set<Long>,
) {
    /** What can happen to the posts. */
    sealed interface Action {
        data class Received(val value: List<Post>) : PostCache.Action

        data class Deleted(val value: Long) : PostCache.Action

        data class ToggleLike(val value: Long) : PostCache.Action

        data class LikeSaved(val value: Post) : PostCache.Action

        data class LikeFailed(val value1: Long, val value2: APIError) : PostCache.Action
    }

    /** What the cache tells its owner. */
    sealed interface Output {
        data class Deleted(val value: Long) : PostCache.Output

        data class LikeRolledBack(val value: APIError) : PostCache.Output
    }

    companion object {
        /** Creates an empty cache. */
        fun create(): PostCache = postCacheType.make(5)
    }
}

/** One account's login, and its live connection, which keeps the ``PostCache`` up to date. */
data class Session(
    /** Who is signed in. */
    val login: Login,
    /** Whether the connection was lost, and the session is waiting to try again. */
    val isReconnecting: Boolean,
) {
    /** What can happen to the connection. */
    sealed interface Action {
        data object Connect : Session.Action

        data class Received(val value: LiveEvent) : Session.Action

        data class Disconnected(val value: APIError) : Session.Action
    }

    /** What the session tells its owner. */
    enum class Output {
        /** The server no longer accepts the login. */
        EXPIRED,
    }

    companion object {
        /** Creates the session of an account that has signed in. */
        fun create(login: Login): Session = sessionType.make(8) {
            it.write(LoginCodec, login)
        }

        /** Creates a session that belongs to nobody, and that the server refuses. */
        fun create(): Session = sessionType.make(9)
    }
}

/** A notification, above the post that it concerns. */
class NoticeRow(
    /** The notification's id. */
    val id: Long,
    /** The handle of the account that caused it. */
    val sender: String,
    /** What that account did. */
    val kind: Notice.Kind,
    /** The post. */
    val row: PostRow,
    headline: LocalizedText? = null,
) {
    internal var computedInSwift = Computed(Computed.required(headline))

    /** What the other account did, in words. */
    val headline: LocalizedText
        get() = this.computedInSwift.get(0, "NoticeRow.headline", null)

    fun copy(
        id: Long = this.id,
        sender: String = this.sender,
        kind: Notice.Kind = this.kind,
        row: PostRow = this.row,
        headline: LocalizedText? = null,
    ): NoticeRow {
        val copy = NoticeRow(id, sender, kind, row, headline)
        if (Computed.same(this.id, copy.id) && Computed.same(this.sender, copy.sender) && Computed.same(this.kind, copy.kind) && Computed.same(this.row, copy.row)) copy.computedInSwift = copy.computedInSwift.inheriting(this.computedInSwift)
        return copy
    }

    operator fun component1(): Long = this.id
    operator fun component2(): String = this.sender
    operator fun component3(): Notice.Kind = this.kind
    operator fun component4(): PostRow = this.row
    operator fun component5(): LocalizedText = this.headline

    override fun equals(other: Any?): Boolean =
        this === other || other is NoticeRow && Computed.same(this.id, other.id) && Computed.same(this.sender, other.sender) && Computed.same(this.kind, other.kind) && Computed.same(this.row, other.row) && this.computedInSwift.agrees(other.computedInSwift, false)
    override fun hashCode(): Int = Computed.hash(0, id, sender, kind, row)
    override fun toString(): String = "NoticeRow(id=${id}, sender=${sender}, kind=${kind}, row=${row}, headline=${computedInSwift.describe(0)})"

    /** What can happen to the notification. */
    sealed interface Action {
        data class Row(val value: PostRow.Output) : NoticeRow.Action
    }

    companion object {
        /** Creates the row of a notification. */
        fun create(notice: Notice): NoticeRow = noticeRowType.make(2) {
            it.write(NoticeCodec, notice)
        }
    }
}

/** A post and its buttons, on any screen. */
data class PostRow(
    /** The post's id. */
    val id: Long,
    /** The cache's copy of the post, or `nil` if it was deleted. Only the cache saves it. */
    val post: Post?,
) {
    /** What the user can do to a post. */
    enum class Action {
        TAPPED,
        LIKE_TAPPED,
        REPLY_TAPPED,
    }

    /** The screens that a row asks for. */
    sealed interface Output {
        data class OpenThread(val value: Long) : PostRow.Output

        data class Reply(val to: Long) : PostRow.Output
    }

    companion object {
        /** Creates a row that gets its post when it starts. */
        fun create(id: Long): PostRow = postRowType.make(6) {
            it.write(Codecs.long, id)
        }
    }
}

/** A post and its replies, each of which is a thread too. */
class PostThread(
    /** The post. */
    val row: PostRow,
    /** The replies that have loaded, oldest first. */
    val replies: List<PostThread>,
    /** Whether the user has asked to see the replies. */
    val isExpanded: Boolean,
    /** Why the replies didn't load. Expanding the thread again is a retry. */
    val error: APIError?,
    id: Long? = null,
    title: LocalizedText? = null,
    icon: NamedImage? = null,
) {
    internal var computedInSwift = Computed(Computed.required(id), Computed.required(title), Computed.required(icon))

    /** The post's id. */
    val id: Long
        get() = this.computedInSwift.get(0, "PostThread.id", null)

    /** The screen's title. */
    val title: LocalizedText
        get() = this.computedInSwift.get(1, "PostThread.title", null)

    /** The image beside the title. */
    val icon: NamedImage
        get() = this.computedInSwift.get(2, "PostThread.icon", null)

    fun copy(
        row: PostRow = this.row,
        replies: List<PostThread> = this.replies,
        isExpanded: Boolean = this.isExpanded,
        error: APIError? = this.error,
        id: Long? = null,
        title: LocalizedText? = null,
        icon: NamedImage? = null,
    ): PostThread {
        val copy = PostThread(row, replies, isExpanded, error, id, title, icon)
        if (Computed.same(this.row, copy.row) && Computed.same(this.replies, copy.replies) && Computed.same(this.isExpanded, copy.isExpanded) && Computed.same(this.error, copy.error)) copy.computedInSwift = copy.computedInSwift.inheriting(this.computedInSwift)
        return copy
    }

    operator fun component1(): PostRow = this.row
    operator fun component2(): List<PostThread> = this.replies
    operator fun component3(): Boolean = this.isExpanded
    operator fun component4(): APIError? = this.error
    operator fun component5(): Long = this.id
    operator fun component6(): LocalizedText = this.title
    operator fun component7(): NamedImage = this.icon

    override fun equals(other: Any?): Boolean =
        this === other || other is PostThread && Computed.same(this.row, other.row) && Computed.same(this.replies, other.replies) && Computed.same(this.isExpanded, other.isExpanded) && Computed.same(this.error, other.error) && this.computedInSwift.agrees(other.computedInSwift, false)
    override fun hashCode(): Int = Computed.hash(0, row, replies, isExpanded, error)
    override fun toString(): String = "PostThread(row=${row}, replies=${replies}, isExpanded=${isExpanded}, error=${error}, id=${computedInSwift.describe(0)}, title=${computedInSwift.describe(1)}, icon=${computedInSwift.describe(2)})"

    /** What can happen to the thread. */
    sealed interface Action {
        data object ExpandTapped : PostThread.Action

        data class PostChanged(val replyCount: Long) : PostThread.Action

        data class Row(val value: PostRow.Output) : PostThread.Action
    }

    companion object {
        /** Creates the thread of a post that is in the cache. */
        fun create(id: Long, isExpanded: Boolean = false): PostThread = postThreadType.make(7) {
            it.write(Codecs.long, id)
            it.write(Codecs.boolean, isExpanded)
        }
    }
}

/** The screen on which a post or a reply is written. It closes once that is published. */
class Draft(
    /** What has been written. */
    val post: NewPost,
    /** How far the post has got. */
    val status: Draft.Status,
    id: UUID? = null,
    title: LocalizedText? = null,
    icon: NamedImage? = null,
    isSending: Boolean? = null,
    canSend: Boolean? = null,
) {
    internal var computedInSwift = Computed(Computed.required(id), Computed.required(title), Computed.required(icon), Computed.required(isSending), Computed.required(canSend))

    /** The new post's id. */
    val id: UUID
        get() = this.computedInSwift.get(0, "Draft.id") { askSwift(this) }

    /** The screen's title. */
    val title: LocalizedText
        get() = this.computedInSwift.get(1, "Draft.title") { askSwift(this) }

    /** The image beside the title. */
    val icon: NamedImage
        get() = this.computedInSwift.get(2, "Draft.icon") { askSwift(this) }

    /** Whether the post is on its way. */
    val isSending: Boolean
        get() = this.computedInSwift.get(3, "Draft.isSending") { askSwift(this) }

    /** Whether the send button is enabled. */
    val canSend: Boolean
        get() = this.computedInSwift.get(4, "Draft.canSend") { askSwift(this) }

    fun copy(
        post: NewPost = this.post,
        status: Draft.Status = this.status,
        id: UUID? = null,
        title: LocalizedText? = null,
        icon: NamedImage? = null,
        isSending: Boolean? = null,
        canSend: Boolean? = null,
    ): Draft {
        val copy = Draft(post, status, id, title, icon, isSending, canSend)
        if (Computed.same(this.post, copy.post) && Computed.same(this.status, copy.status)) copy.computedInSwift = copy.computedInSwift.inheriting(this.computedInSwift)
        return copy
    }

    operator fun component1(): NewPost = this.post
    operator fun component2(): Draft.Status = this.status
    operator fun component3(): UUID = this.id
    operator fun component4(): LocalizedText = this.title
    operator fun component5(): NamedImage = this.icon
    operator fun component6(): Boolean = this.isSending
    operator fun component7(): Boolean = this.canSend

    override fun equals(other: Any?): Boolean =
        this === other || other is Draft && Computed.same(this.post, other.post) && Computed.same(this.status, other.status) && this.computedInSwift.agrees(other.computedInSwift, true)
    override fun hashCode(): Int = Computed.hash(0, post, status)
    override fun toString(): String = "Draft(post=${post}, status=${status}, id=${computedInSwift.describe(0)}, title=${computedInSwift.describe(1)}, icon=${computedInSwift.describe(2)}, isSending=${computedInSwift.describe(3)}, canSend=${computedInSwift.describe(4)})"

    /** What the user can do to a draft. */
    sealed interface Action {
        data class Typed(val value: String) : Draft.Action

        data class Attached(val value: Bytes?) : Draft.Action

        data object SendTapped : Draft.Action
    }

    /** What the draft tells its parent. */
    sealed interface Output {
        data class Published(val value: Post) : Draft.Output
    }

    /** How far the post has got. */
    sealed interface Status {
        data object Unsent : Draft.Status

        /** The post is on its way. It can't be edited until that has failed. */
        data object Sending : Draft.Status

        data class Failed(val value: APIError) : Draft.Status
    }

    companion object {
        /** Creates a draft. */
        fun create(post: NewPost): Draft = draftType.make(1) {
            it.write(NewPostCodec, post)
        }
    }
}

/** One part of a long list. */
data class Page<out Element>(
    /** The elements, in order. */
    val elements: List<Element>,
    /** The cursor that asks for the next page, or `nil` if this is the last. */
    val next: String?,
)

/** A list that loads a page at a time, and can be refreshed. It passes on its rows' outputs. */
data class PagedNoticeRow(
    /** The rows that have loaded. They stay while the list refreshes, and if that fails. */
    val items: List<NoticeRow>,
    /** What the list is waiting for. A new list is waiting for its first page. */
    val phase: PagedNoticeRow.Phase,
    /** The cursor of the next page, if there is one. */
    val next: String?,
    /** When the first page last arrived. */
    val refreshedAt: Instant?,
) {
    /** What can happen to the list. */
    sealed interface Action {
        data object Refresh : PagedNoticeRow.Action

        data object ReachedEnd : PagedNoticeRow.Action

        data object Failed : PagedNoticeRow.Action

        data class Item(val value: PostRow.Output) : PagedNoticeRow.Action
    }

    /** What the list is waiting for. */
    enum class Phase {
        IDLE,
        REFRESHING,
        LOADING_MORE,
        FAILED,
    }

    companion object {
        /** Creates a list that loads its first page when it starts. */
        fun create(): PagedNoticeRow = pagedNoticeRowType.make(3)
    }
}

/** A list that loads a page at a time, and can be refreshed. It passes on its rows' outputs. */
data class PagedPostRow(
    /** The rows that have loaded. They stay while the list refreshes, and if that fails. */
    val items: List<PostRow>,
    /** What the list is waiting for. A new list is waiting for its first page. */
    val phase: PagedPostRow.Phase,
    /** The cursor of the next page, if there is one. */
    val next: String?,
    /** When the first page last arrived. */
    val refreshedAt: Instant?,
) {
    /** What can happen to the list. */
    sealed interface Action {
        data object Refresh : PagedPostRow.Action

        data object ReachedEnd : PagedPostRow.Action

        data class Loaded(val value: Page<PostRow>) : PagedPostRow.Action

        data object Failed : PagedPostRow.Action

        data class Item(val value: PostRow.Output) : PagedPostRow.Action
    }

    /** What the list is waiting for. */
    enum class Phase {
        IDLE,
        REFRESHING,
        LOADING_MORE,
        FAILED,
    }

    companion object {
        /** Creates a list that loads its first page when it starts. */
        fun create(): PagedPostRow = pagedPostRowType.make(4)
    }
}

/** The services that Kotlin implements. One that is `null` keeps its Swift implementation. */
class SocialAppServices(
    /** The server. Unless it is set, it is an ``InMemoryAPI``. */
    val api: SocialAPI? = null,
) {
    internal val adapters: List<ServiceAdapter?> get() = listOf(api?.let(::socialAPIAdapter))
}

/** Thrown by a service, this reaches Swift as its [error]. */
class APIErrorException(val error: APIError) : SwiftErrorException(error.toString()) {
    override fun write(writer: Writer) {
        writer.tag(0)
        writer.write(APIErrorCodec, error)
    }
}

/** Runs a [Accounts]. */
interface AccountsStore : Store<Accounts, Accounts.Action, Accounts.Output>, Restorable {
    /** The store of the child in `signedIn`, if it is there. */
    fun signedIn(id: String): SignedInStore?

    /** What [signedIn] gives, now and whenever that changes, until this store stops. */
    fun signedInFlow(id: String): Flow<SignedInStore?> = dev.runnel.StoreSupport.childFlow(this) { signedIn(id) }

    /** Saves a root that was opened with `savedIn` at once, and says whether it is in its file. */
    suspend fun saveNow(): Boolean = dev.runnel.StoreSupport.saveNow(this)

    /** Ends the root's saving, and removes its file, the copies that were kept, and its Android saved state. */
    suspend fun eraseSavedState(): Unit = dev.runnel.StoreSupport.eraseSavedState(this)

    companion object {
        /** Creates an app that nobody has signed in to. */
        fun open(services: SocialAppServices = SocialAppServices(), snapshot: ByteArray? = null, savedIn: String? = null, inheriting: Store<*, *, *>? = null, onProblem: ((dev.runnel.SnapshotProblem) -> Unit)? = null): AccountsStore = accountsType.open(0, services.adapters, snapshot, savedIn, inheriting, onProblem)
    }
}

/** A [AccountsStore] that runs no logic and needs no native library, for previews and tests. */
class FakeAccountsStore(initial: Accounts) : FakeStore<Accounts, Accounts.Action, Accounts.Output>(initial), AccountsStore {
    private val fakeChildren = FakeChildren()

    override fun signedIn(id: String): FakeSignedInStore? {
        return fakeChildren.find(0 to id, state.value.signedIn.find { it.id == id }, ::FakeSignedInStore)
    }

    override fun snapshot(): ByteArray = ByteArray(0)
}

/** Runs a [Draft]. */
interface DraftStore : Store<Draft, Draft.Action, Draft.Output>, Restorable {
    /** Saves a root that was opened with `savedIn` at once, and says whether it is in its file. */
    suspend fun saveNow(): Boolean = dev.runnel.StoreSupport.saveNow(this)

    /** Ends the root's saving, and removes its file, the copies that were kept, and its Android saved state. */
    suspend fun eraseSavedState(): Unit = dev.runnel.StoreSupport.eraseSavedState(this)

    companion object {
        /** Creates a draft. */
        fun open(post: NewPost, services: SocialAppServices = SocialAppServices(), snapshot: ByteArray? = null, savedIn: String? = null, inheriting: Store<*, *, *>? = null, onProblem: ((dev.runnel.SnapshotProblem) -> Unit)? = null): DraftStore = draftType.open(1, services.adapters, snapshot, savedIn, inheriting, onProblem) {
            it.write(NewPostCodec, post)
        }
    }
}

/** A [DraftStore] that runs no logic and needs no native library, for previews and tests. */
class FakeDraftStore(initial: Draft) : FakeStore<Draft, Draft.Action, Draft.Output>(initial), DraftStore {
    override fun snapshot(): ByteArray = ByteArray(0)
}

/** Runs a [NoticeRow]. */
interface NoticeRowStore : Store<NoticeRow, NoticeRow.Action, PostRow.Output>, Restorable {
    /** The store of the child in `row`. */
    fun row(): PostRowStore

    /** What [row] gives, now and whenever that changes, until this store stops. */
    fun rowFlow(): Flow<PostRowStore> = dev.runnel.StoreSupport.childFlow(this) { row() }

    /** Saves a root that was opened with `savedIn` at once, and says whether it is in its file. */
    suspend fun saveNow(): Boolean = dev.runnel.StoreSupport.saveNow(this)

    /** Ends the root's saving, and removes its file, the copies that were kept, and its Android saved state. */
    suspend fun eraseSavedState(): Unit = dev.runnel.StoreSupport.eraseSavedState(this)

    companion object {
        /** Creates the row of a notification. */
        fun open(notice: Notice, services: SocialAppServices = SocialAppServices(), snapshot: ByteArray? = null, savedIn: String? = null, inheriting: Store<*, *, *>? = null, onProblem: ((dev.runnel.SnapshotProblem) -> Unit)? = null): NoticeRowStore = noticeRowType.open(2, services.adapters, snapshot, savedIn, inheriting, onProblem) {
            it.write(NoticeCodec, notice)
        }
    }
}

/** A [NoticeRowStore] that runs no logic and needs no native library, for previews and tests. */
class FakeNoticeRowStore(initial: NoticeRow) : FakeStore<NoticeRow, NoticeRow.Action, PostRow.Output>(initial), NoticeRowStore {
    private val fakeChildren = FakeChildren()

    override fun row(): FakePostRowStore {
        return checkNotNull(fakeChildren.find(0, state.value.row, ::FakePostRowStore))
    }

    override fun snapshot(): ByteArray = ByteArray(0)
}

/** Runs a [PagedNoticeRow]. */
interface PagedNoticeRowStore : Store<PagedNoticeRow, PagedNoticeRow.Action, PostRow.Output>, Restorable {
    /** The store of the child in `items`, if it is there. */
    fun items(id: Long): NoticeRowStore?

    /** What [items] gives, now and whenever that changes, until this store stops. */
    fun itemsFlow(id: Long): Flow<NoticeRowStore?> = dev.runnel.StoreSupport.childFlow(this) { items(id) }

    /** Saves a root that was opened with `savedIn` at once, and says whether it is in its file. */
    suspend fun saveNow(): Boolean = dev.runnel.StoreSupport.saveNow(this)

    /** Ends the root's saving, and removes its file, the copies that were kept, and its Android saved state. */
    suspend fun eraseSavedState(): Unit = dev.runnel.StoreSupport.eraseSavedState(this)

    companion object {
        /** Creates a list that loads its first page when it starts. */
        fun open(services: SocialAppServices = SocialAppServices(), snapshot: ByteArray? = null, savedIn: String? = null, inheriting: Store<*, *, *>? = null, onProblem: ((dev.runnel.SnapshotProblem) -> Unit)? = null): PagedNoticeRowStore = pagedNoticeRowType.open(3, services.adapters, snapshot, savedIn, inheriting, onProblem)
    }
}

/** A [PagedNoticeRowStore] that runs no logic and needs no native library, for previews and tests. */
class FakePagedNoticeRowStore(initial: PagedNoticeRow) : FakeStore<PagedNoticeRow, PagedNoticeRow.Action, PostRow.Output>(initial), PagedNoticeRowStore {
    private val fakeChildren = FakeChildren()

    override fun items(id: Long): FakeNoticeRowStore? {
        return fakeChildren.find(0 to id, state.value.items.find { it.id == id }, ::FakeNoticeRowStore)
    }

    override fun snapshot(): ByteArray = ByteArray(0)
}

/** Runs a [PagedPostRow]. */
interface PagedPostRowStore : Store<PagedPostRow, PagedPostRow.Action, PostRow.Output>, Restorable {
    /** The store of the child in `items`, if it is there. */
    fun items(id: Long): PostRowStore?

    /** What [items] gives, now and whenever that changes, until this store stops. */
    fun itemsFlow(id: Long): Flow<PostRowStore?> = dev.runnel.StoreSupport.childFlow(this) { items(id) }

    /** Saves a root that was opened with `savedIn` at once, and says whether it is in its file. */
    suspend fun saveNow(): Boolean = dev.runnel.StoreSupport.saveNow(this)

    /** Ends the root's saving, and removes its file, the copies that were kept, and its Android saved state. */
    suspend fun eraseSavedState(): Unit = dev.runnel.StoreSupport.eraseSavedState(this)

    companion object {
        /** Creates a list that loads its first page when it starts. */
        fun open(services: SocialAppServices = SocialAppServices(), snapshot: ByteArray? = null, savedIn: String? = null, inheriting: Store<*, *, *>? = null, onProblem: ((dev.runnel.SnapshotProblem) -> Unit)? = null): PagedPostRowStore = pagedPostRowType.open(4, services.adapters, snapshot, savedIn, inheriting, onProblem)
    }
}

/** A [PagedPostRowStore] that runs no logic and needs no native library, for previews and tests. */
class FakePagedPostRowStore(initial: PagedPostRow) : FakeStore<PagedPostRow, PagedPostRow.Action, PostRow.Output>(initial), PagedPostRowStore {
    private val fakeChildren = FakeChildren()

    override fun items(id: Long): FakePostRowStore? {
        return fakeChildren.find(0 to id, state.value.items.find { it.id == id }, ::FakePostRowStore)
    }

    override fun snapshot(): ByteArray = ByteArray(0)
}

/** Runs a [PostCache]. */
interface PostCacheStore : Store<PostCache, PostCache.Action, PostCache.Output>, Restorable {
    /** Saves a root that was opened with `savedIn` at once, and says whether it is in its file. */
    suspend fun saveNow(): Boolean = dev.runnel.StoreSupport.saveNow(this)

    /** Ends the root's saving, and removes its file, the copies that were kept, and its Android saved state. */
    suspend fun eraseSavedState(): Unit = dev.runnel.StoreSupport.eraseSavedState(this)

    companion object {
        /** Creates an empty cache. */
        fun open(services: SocialAppServices = SocialAppServices(), snapshot: ByteArray? = null, savedIn: String? = null, inheriting: Store<*, *, *>? = null, onProblem: ((dev.runnel.SnapshotProblem) -> Unit)? = null): PostCacheStore = postCacheType.open(5, services.adapters, snapshot, savedIn, inheriting, onProblem)

        @kotlin.Deprecated(
            "The process has no store of its own. Open one PostCacheStore, keep it, and open each root that shares it with `inheriting = it`.",
            level = kotlin.DeprecationLevel.ERROR,
        )
        fun shared(services: SocialAppServices = SocialAppServices()): PostCacheStore = throw kotlin.UnsupportedOperationException()
    }
}

/** A [PostCacheStore] that runs no logic and needs no native library, for previews and tests. */
class FakePostCacheStore(initial: PostCache) : FakeStore<PostCache, PostCache.Action, PostCache.Output>(initial), PostCacheStore {
    override fun snapshot(): ByteArray = ByteArray(0)
}

/** Runs a [PostRow]. */
interface PostRowStore : Store<PostRow, PostRow.Action, PostRow.Output>, Restorable {
    /** Saves a root that was opened with `savedIn` at once, and says whether it is in its file. */
    suspend fun saveNow(): Boolean = dev.runnel.StoreSupport.saveNow(this)

    /** Ends the root's saving, and removes its file, the copies that were kept, and its Android saved state. */
    suspend fun eraseSavedState(): Unit = dev.runnel.StoreSupport.eraseSavedState(this)

    companion object {
        /** Creates a row that gets its post when it starts. */
        fun open(id: Long, services: SocialAppServices = SocialAppServices(), snapshot: ByteArray? = null, savedIn: String? = null, inheriting: Store<*, *, *>? = null, onProblem: ((dev.runnel.SnapshotProblem) -> Unit)? = null): PostRowStore = postRowType.open(6, services.adapters, snapshot, savedIn, inheriting, onProblem) {
            it.write(Codecs.long, id)
        }
    }
}

/** A [PostRowStore] that runs no logic and needs no native library, for previews and tests. */
class FakePostRowStore(initial: PostRow) : FakeStore<PostRow, PostRow.Action, PostRow.Output>(initial), PostRowStore {
    override fun snapshot(): ByteArray = ByteArray(0)
}

/** Runs a [PostThread]. */
interface PostThreadStore : Store<PostThread, PostThread.Action, PostRow.Output>, Restorable {
    /** The store of the child in `row`. */
    fun row(): PostRowStore

    /** The store of the child in `replies`, if it is there. */
    fun replies(id: Long): PostThreadStore?

    /** What [row] gives, now and whenever that changes, until this store stops. */
    fun rowFlow(): Flow<PostRowStore> = dev.runnel.StoreSupport.childFlow(this) { row() }

    /** What [replies] gives, now and whenever that changes, until this store stops. */
    fun repliesFlow(id: Long): Flow<PostThreadStore?> = dev.runnel.StoreSupport.childFlow(this) { replies(id) }

    /** Saves a root that was opened with `savedIn` at once, and says whether it is in its file. */
    suspend fun saveNow(): Boolean = dev.runnel.StoreSupport.saveNow(this)

    /** Ends the root's saving, and removes its file, the copies that were kept, and its Android saved state. */
    suspend fun eraseSavedState(): Unit = dev.runnel.StoreSupport.eraseSavedState(this)

    companion object {
        /** Creates the thread of a post that is in the cache. */
        fun open(id: Long, isExpanded: Boolean = false, services: SocialAppServices = SocialAppServices(), snapshot: ByteArray? = null, savedIn: String? = null, inheriting: Store<*, *, *>? = null, onProblem: ((dev.runnel.SnapshotProblem) -> Unit)? = null): PostThreadStore = postThreadType.open(7, services.adapters, snapshot, savedIn, inheriting, onProblem) {
            it.write(Codecs.long, id)
            it.write(Codecs.boolean, isExpanded)
        }
    }
}

/** A [PostThreadStore] that runs no logic and needs no native library, for previews and tests. */
class FakePostThreadStore(initial: PostThread) : FakeStore<PostThread, PostThread.Action, PostRow.Output>(initial), PostThreadStore {
    private val fakeChildren = FakeChildren()

    override fun row(): FakePostRowStore {
        return checkNotNull(fakeChildren.find(0, state.value.row, ::FakePostRowStore))
    }

    override fun replies(id: Long): FakePostThreadStore? {
        return fakeChildren.find(1 to id, state.value.replies.find { it.id == id }, ::FakePostThreadStore)
    }

    override fun snapshot(): ByteArray = ByteArray(0)
}

/** Runs a [Session]. */
interface SessionStore : Store<Session, Session.Action, Session.Output>, Restorable {
    /** Saves a root that was opened with `savedIn` at once, and says whether it is in its file. */
    suspend fun saveNow(): Boolean = dev.runnel.StoreSupport.saveNow(this)

    /** Ends the root's saving, and removes its file, the copies that were kept, and its Android saved state. */
    suspend fun eraseSavedState(): Unit = dev.runnel.StoreSupport.eraseSavedState(this)

    companion object {
        /** Creates the session of an account that has signed in. */
        fun open(login: Login, services: SocialAppServices = SocialAppServices(), snapshot: ByteArray? = null, savedIn: String? = null, inheriting: Store<*, *, *>? = null, onProblem: ((dev.runnel.SnapshotProblem) -> Unit)? = null): SessionStore = sessionType.open(8, services.adapters, snapshot, savedIn, inheriting, onProblem) {
            it.write(LoginCodec, login)
        }

        /** Creates a session that belongs to nobody, and that the server refuses. */
        fun open(services: SocialAppServices = SocialAppServices(), snapshot: ByteArray? = null, savedIn: String? = null, inheriting: Store<*, *, *>? = null, onProblem: ((dev.runnel.SnapshotProblem) -> Unit)? = null): SessionStore = sessionType.open(9, services.adapters, snapshot, savedIn, inheriting, onProblem)

        @kotlin.Deprecated(
            "The process has no store of its own. Open one SessionStore, keep it, and open each root that shares it with `inheriting = it`.",
            level = kotlin.DeprecationLevel.ERROR,
        )
        fun shared(services: SocialAppServices = SocialAppServices()): SessionStore = throw kotlin.UnsupportedOperationException()
    }
}

/** A [SessionStore] that runs no logic and needs no native library, for previews and tests. */
class FakeSessionStore(initial: Session) : FakeStore<Session, Session.Action, Session.Output>(initial), SessionStore {
    override fun snapshot(): ByteArray = ByteArray(0)
}

/** Runs a [SignedIn]. */
interface SignedInStore : Store<SignedIn, SignedIn.Action, SignedIn.Output>, Restorable {
    /** The store of the child in `session`. */
    fun session(): SessionStore

    /** The store of the child in `cache`. */
    fun cache(): PostCacheStore

    /** The store of the child in `timeline`. */
    fun timeline(): PagedPostRowStore

    /** The store of the child in `notifications`. */
    fun notifications(): PagedNoticeRowStore

    /** The store of the child in `path.thread`, if it is there. */
    fun pathThread(id: RouteId): PostThreadStore?

    /** Pops an entry of `path`, and those above it. */
    fun popPath(from: RouteId)

    /** The store of the child in `draft`, if it is there. */
    fun draft(): DraftStore?

    /** Closes what `draft` is showing. */
    fun dismissDraft()

    /** Pops the top entry of `path`, and says whether there was one. */
    fun backPath(): Boolean {
        popPath(state.value.path.lastOrNull()?.id ?: return false)
        return true
    }

    /** What [session] gives, now and whenever that changes, until this store stops. */
    fun sessionFlow(): Flow<SessionStore> = dev.runnel.StoreSupport.childFlow(this) { session() }

    /** What [cache] gives, now and whenever that changes, until this store stops. */
    fun cacheFlow(): Flow<PostCacheStore> = dev.runnel.StoreSupport.childFlow(this) { cache() }

    /** What [timeline] gives, now and whenever that changes, until this store stops. */
    fun timelineFlow(): Flow<PagedPostRowStore> = dev.runnel.StoreSupport.childFlow(this) { timeline() }

    /** What [notifications] gives, now and whenever that changes, until this store stops. */
    fun notificationsFlow(): Flow<PagedNoticeRowStore> = dev.runnel.StoreSupport.childFlow(this) { notifications() }

    /** What [pathThread] gives, now and whenever that changes, until this store stops. */
    fun pathThreadFlow(id: RouteId): Flow<PostThreadStore?> = dev.runnel.StoreSupport.childFlow(this) { pathThread(id) }

    /** What [draft] gives, now and whenever that changes, until this store stops. */
    fun draftFlow(): Flow<DraftStore?> = dev.runnel.StoreSupport.childFlow(this) { draft() }

    /** Saves a root that was opened with `savedIn` at once, and says whether it is in its file. */
    suspend fun saveNow(): Boolean = dev.runnel.StoreSupport.saveNow(this)

    /** Ends the root's saving, and removes its file, the copies that were kept, and its Android saved state. */
    suspend fun eraseSavedState(): Unit = dev.runnel.StoreSupport.eraseSavedState(this)

    companion object {
        /** Creates the screens of an account that has just signed in. */
        fun open(login: Login, services: SocialAppServices = SocialAppServices(), snapshot: ByteArray? = null, savedIn: String? = null, inheriting: Store<*, *, *>? = null, onProblem: ((dev.runnel.SnapshotProblem) -> Unit)? = null): SignedInStore = signedInType.open(10, services.adapters, snapshot, savedIn, inheriting, onProblem) {
            it.write(LoginCodec, login)
        }
    }
}

/** A [SignedInStore] that runs no logic and needs no native library, for previews and tests. */
class FakeSignedInStore(initial: SignedIn) : FakeStore<SignedIn, SignedIn.Action, SignedIn.Output>(initial), SignedInStore {
    private val fakeChildren = FakeChildren()

    override fun session(): FakeSessionStore {
        return checkNotNull(fakeChildren.find(0, state.value.session, ::FakeSessionStore))
    }

    override fun cache(): FakePostCacheStore {
        return checkNotNull(fakeChildren.find(1, state.value.cache, ::FakePostCacheStore))
    }

    override fun timeline(): FakePagedPostRowStore {
        return checkNotNull(fakeChildren.find(2, state.value.timeline, ::FakePagedPostRowStore))
    }

    override fun notifications(): FakePagedNoticeRowStore {
        return checkNotNull(fakeChildren.find(3, state.value.notifications, ::FakePagedNoticeRowStore))
    }

    override fun pathThread(id: RouteId): FakePostThreadStore? {
        return fakeChildren.find(4 to id, (state.value.path.find { it.id == id }?.route as? SignedIn.Route.Thread)?.value, ::FakePostThreadStore)
    }

    override fun popPath(from: RouteId) {
        state.value = state.value.copy(path = state.value.path.takeWhile { it.id != from })
    }

    override fun draft(): FakeDraftStore? {
        return fakeChildren.find(6, state.value.draft, ::FakeDraftStore)
    }

    override fun dismissDraft() {
        state.value = state.value.copy(draft = null)
    }

    override fun snapshot(): ByteArray = ByteArray(0)
}

private const val FINGERPRINT = "db6bcd3148b14429"

private class NativeAccountsStore(private val connection: Connection<Accounts, Accounts.Action, Accounts.Output>) :
    AccountsStore, Store<Accounts, Accounts.Action, Accounts.Output> by connection {
    override fun signedIn(id: String): SignedInStore? = connection.child(0, signedInType) { it.write(Codecs.string, id) }
    override fun snapshot(): ByteArray = connection.snapshot()
}

private val accountsType: FeatureType<Accounts, Accounts.Action, Accounts.Output, AccountsStore> by lazy {
    FeatureType(FINGERPRINT, AccountsCodec, AccountsActionCodec, AccountsOutputCodec, ::NativeAccountsStore)
}

private class NativeDraftStore(private val connection: Connection<Draft, Draft.Action, Draft.Output>) :
    DraftStore, Store<Draft, Draft.Action, Draft.Output> by connection {
    override fun snapshot(): ByteArray = connection.snapshot()
}

private val draftType: FeatureType<Draft, Draft.Action, Draft.Output, DraftStore> by lazy {
    FeatureType(FINGERPRINT, DraftCodec, DraftActionCodec, DraftOutputCodec, ::NativeDraftStore)
}

private class NativeNoticeRowStore(private val connection: Connection<NoticeRow, NoticeRow.Action, PostRow.Output>) :
    NoticeRowStore, Store<NoticeRow, NoticeRow.Action, PostRow.Output> by connection {
    override fun row(): PostRowStore = connection.fixedChild(0, postRowType) { it.row }
    override fun snapshot(): ByteArray = connection.snapshot()
}

private val noticeRowType: FeatureType<NoticeRow, NoticeRow.Action, PostRow.Output, NoticeRowStore> by lazy {
    FeatureType(FINGERPRINT, NoticeRowCodec, NoticeRowActionCodec, PostRowOutputCodec, ::NativeNoticeRowStore)
}

private class NativePagedNoticeRowStore(private val connection: Connection<PagedNoticeRow, PagedNoticeRow.Action, PostRow.Output>) :
    PagedNoticeRowStore, Store<PagedNoticeRow, PagedNoticeRow.Action, PostRow.Output> by connection {
    override fun items(id: Long): NoticeRowStore? = connection.child(0, noticeRowType) { it.write(Codecs.long, id) }
    override fun snapshot(): ByteArray = connection.snapshot()
}

private val pagedNoticeRowType: FeatureType<PagedNoticeRow, PagedNoticeRow.Action, PostRow.Output, PagedNoticeRowStore> by lazy {
    FeatureType(FINGERPRINT, PagedNoticeRowCodec, PagedNoticeRowActionCodec, PostRowOutputCodec, ::NativePagedNoticeRowStore)
}

private class NativePagedPostRowStore(private val connection: Connection<PagedPostRow, PagedPostRow.Action, PostRow.Output>) :
    PagedPostRowStore, Store<PagedPostRow, PagedPostRow.Action, PostRow.Output> by connection {
    override fun items(id: Long): PostRowStore? = connection.child(0, postRowType) { it.write(Codecs.long, id) }
    override fun snapshot(): ByteArray = connection.snapshot()
}

private val pagedPostRowType: FeatureType<PagedPostRow, PagedPostRow.Action, PostRow.Output, PagedPostRowStore> by lazy {
    FeatureType(FINGERPRINT, PagedPostRowCodec, PagedPostRowActionCodec, PostRowOutputCodec, ::NativePagedPostRowStore)
}

private class NativePostCacheStore(private val connection: Connection<PostCache, PostCache.Action, PostCache.Output>) :
    PostCacheStore, Store<PostCache, PostCache.Action, PostCache.Output> by connection {
    override fun snapshot(): ByteArray = connection.snapshot()
}

private val postCacheType: FeatureType<PostCache, PostCache.Action, PostCache.Output, PostCacheStore> by lazy {
    FeatureType(FINGERPRINT, PostCacheCodec, PostCacheActionCodec, PostCacheOutputCodec, ::NativePostCacheStore)
}

private class NativePostRowStore(private val connection: Connection<PostRow, PostRow.Action, PostRow.Output>) :
    PostRowStore, Store<PostRow, PostRow.Action, PostRow.Output> by connection {
    override fun snapshot(): ByteArray = connection.snapshot()
}

private val postRowType: FeatureType<PostRow, PostRow.Action, PostRow.Output, PostRowStore> by lazy {
    FeatureType(FINGERPRINT, PostRowCodec, PostRowActionCodec, PostRowOutputCodec, ::NativePostRowStore)
}

private class NativePostThreadStore(private val connection: Connection<PostThread, PostThread.Action, PostRow.Output>) :
    PostThreadStore, Store<PostThread, PostThread.Action, PostRow.Output> by connection {
    override fun row(): PostRowStore = connection.fixedChild(0, postRowType) { it.row }
    override fun replies(id: Long): PostThreadStore? = connection.child(1, postThreadType) { it.write(Codecs.long, id) }
    override fun snapshot(): ByteArray = connection.snapshot()
}

private val postThreadType: FeatureType<PostThread, PostThread.Action, PostRow.Output, PostThreadStore> by lazy {
    FeatureType(FINGERPRINT, PostThreadCodec, PostThreadActionCodec, PostRowOutputCodec, ::NativePostThreadStore)
}

private class NativeSessionStore(private val connection: Connection<Session, Session.Action, Session.Output>) :
    SessionStore, Store<Session, Session.Action, Session.Output> by connection {
    override fun snapshot(): ByteArray = connection.snapshot()
}

private val sessionType: FeatureType<Session, Session.Action, Session.Output, SessionStore> by lazy {
    FeatureType(FINGERPRINT, SessionCodec, SessionActionCodec, SessionOutputCodec, ::NativeSessionStore)
}

private class NativeSignedInStore(private val connection: Connection<SignedIn, SignedIn.Action, SignedIn.Output>) :
    SignedInStore, Store<SignedIn, SignedIn.Action, SignedIn.Output> by connection {
    override fun session(): SessionStore = connection.fixedChild(0, sessionType) { it.session }
    override fun cache(): PostCacheStore = connection.fixedChild(1, postCacheType) { it.cache }
    override fun timeline(): PagedPostRowStore = connection.fixedChild(2, pagedPostRowType) { it.timeline }
    override fun notifications(): PagedNoticeRowStore = connection.fixedChild(3, pagedNoticeRowType) { it.notifications }
    override fun pathThread(id: RouteId): PostThreadStore? = connection.child(4, postThreadType) { it.write(Codecs.routeId, id) }
    override fun popPath(from: RouteId): Unit = connection.pop(5, from)
    override fun draft(): DraftStore? = connection.child(6, draftType)
    override fun dismissDraft(): Unit = connection.dismiss(7)
    override fun snapshot(): ByteArray = connection.snapshot()
}

private val signedInType: FeatureType<SignedIn, SignedIn.Action, SignedIn.Output, SignedInStore> by lazy {
    FeatureType(FINGERPRINT, SignedInCodec, SignedInActionCodec, SignedInOutputCodec, ::NativeSignedInStore)
}

private fun socialAPIAdapter(service: SocialAPI) = ServiceAdapter { method, reader ->
    when (method) {
        0 -> {
            val handle = reader.read(Codecs.string)
            ServiceCall.value(LoginCodec) { service.signIn(handle) }
        }
        1 -> {
            val login = reader.read(LoginCodec)
            ServiceCall.value(Codecs.unit) { service.signOut(login) }
        }
        2 -> {
            val cursor = reader.read(NullableCodec(Codecs.string))
            val login = reader.read(LoginCodec)
            ServiceCall.value(PageCodec(PostCodec)) { service.timeline(cursor, login) }
        }
        3 -> {
            val cursor = reader.read(NullableCodec(Codecs.string))
            val login = reader.read(LoginCodec)
            ServiceCall.value(PageCodec(NoticeCodec)) { service.notifications(cursor, login) }
        }
        4 -> {
            val id = reader.read(Codecs.long)
            val login = reader.read(LoginCodec)
            ServiceCall.value(ListCodec(PostCodec)) { service.replies(id, login) }
        }
        5 -> {
            val isLiked = reader.read(Codecs.boolean)
            val id = reader.read(Codecs.long)
            val login = reader.read(LoginCodec)
            ServiceCall.value(PostCodec) { service.setLiked(isLiked, id, login) }
        }
        6 -> {
            val post = reader.read(NewPostCodec)
            val login = reader.read(LoginCodec)
            ServiceCall.value(PostCodec) { service.publish(post, login) }
        }
        7 -> {
            val login = reader.read(LoginCodec)
            ServiceCall.stream(LiveEventCodec) { service.events(login) }
        }
        else -> reader.refuse()
    }
}

private val APIErrorCodec: Codec<APIError> = Codecs.enum(APIError.entries)

private object AccountsCodec : Codec<Accounts> {
    override fun read(reader: Reader): Accounts {
        return Accounts(
            signedIn = reader.read(ListCodec(SignedInCodec)),
            selectedID = reader.read(NullableCodec(Codecs.string)),
        )
    }

    override fun patch(reader: Reader, old: Accounts): Accounts {
        var signedIn = old.signedIn
        var selectedID = old.selectedID
        reader.fields {
            when (it) {
                1 -> signedIn = reader.patch(ListCodec(SignedInCodec), signedIn)
                2 -> selectedID = reader.patch(NullableCodec(Codecs.string), selectedID)
                else -> reader.refuse()
            }
        }
        return Accounts(signedIn, selectedID)
    }
}

private object AccountsActionCodec : Codec<Accounts.Action> {
    override fun read(reader: Reader): Accounts.Action {
        return when (reader.tag()) {
            0 -> Accounts.Action.SignInTapped(
                handle = reader.read(Codecs.string),
            )
            1 -> Accounts.Action.Selected(
                value = reader.read(Codecs.string),
            )
            2 -> Accounts.Action.SignedOut(
                value = reader.read(Codecs.string),
            )
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: Accounts.Action) {
        when (value) {
            is Accounts.Action.SignInTapped -> {
                writer.tag(0)
                writer.write(Codecs.string, value.handle)
            }
            is Accounts.Action.Selected -> {
                writer.tag(1)
                writer.write(Codecs.string, value.value)
            }
            is Accounts.Action.SignedOut -> {
                writer.tag(2)
                writer.write(Codecs.string, value.value)
            }
        }
    }

    override fun patch(reader: Reader, old: Accounts.Action): Accounts.Action {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is Accounts.Action.SignInTapped -> {
                var handle = old.handle
                reader.fields {
                    when (it) {
                        1 -> handle = reader.patch(Codecs.string, handle)
                        else -> reader.refuse()
                    }
                }
                Accounts.Action.SignInTapped(handle)
            }
            is Accounts.Action.Selected -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(Codecs.string, value)
                        else -> reader.refuse()
                    }
                }
                Accounts.Action.Selected(value)
            }
            is Accounts.Action.SignedOut -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(Codecs.string, value)
                        else -> reader.refuse()
                    }
                }
                Accounts.Action.SignedOut(value)
            }
        }
    }
}

private object AccountsOutputCodec : Codec<Accounts.Output> {
    override fun read(reader: Reader): Accounts.Output {
        return when (reader.tag()) {
            0 -> Accounts.Output.SignInFailed(
                value = reader.read(APIErrorCodec),
            )
            else -> reader.refuse()
        }
    }

    override fun patch(reader: Reader, old: Accounts.Output): Accounts.Output {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is Accounts.Output.SignInFailed -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(APIErrorCodec, value)
                        else -> reader.refuse()
                    }
                }
                Accounts.Output.SignInFailed(value)
            }
        }
    }
}

private object DraftCodec : Codec<Draft> {
    override fun read(reader: Reader): Draft {
        return Draft(
            post = reader.read(NewPostCodec),
            status = reader.read(DraftStatusCodec),
            id = reader.read(Codecs.uuid),
            title = reader.read(Codecs.text),
            icon = reader.read(Codecs.image),
            isSending = reader.read(Codecs.boolean),
            canSend = reader.read(Codecs.boolean),
        ).also { it.computedInSwift.markCarried() }
    }

    override fun write(writer: Writer, value: Draft) {
        writer.write(NewPostCodec, value.post)
        writer.write(DraftStatusCodec, value.status)
    }

    override fun patch(reader: Reader, old: Draft): Draft {
        var post = old.post
        var status = old.status
        var id = old.id
        var title = old.title
        var icon = old.icon
        var isSending = old.isSending
        var canSend = old.canSend
        reader.fields {
            when (it) {
                1 -> post = reader.patch(NewPostCodec, post)
                2 -> status = reader.patch(DraftStatusCodec, status)
                3 -> id = reader.patch(Codecs.uuid, id)
                4 -> title = reader.patch(Codecs.text, title)
                5 -> icon = reader.patch(Codecs.image, icon)
                6 -> isSending = reader.patch(Codecs.boolean, isSending)
                7 -> canSend = reader.patch(Codecs.boolean, canSend)
                else -> reader.refuse()
            }
        }
        return Draft(post, status, id, title, icon, isSending, canSend).also { it.computedInSwift.markCarried() }
    }
}

private object DraftActionCodec : Codec<Draft.Action> {
    override fun read(reader: Reader): Draft.Action {
        return when (reader.tag()) {
            0 -> Draft.Action.Typed(
                value = reader.read(Codecs.string),
            )
            1 -> Draft.Action.Attached(
                value = reader.read(NullableCodec(Codecs.bytes)),
            )
            2 -> Draft.Action.SendTapped
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: Draft.Action) {
        when (value) {
            is Draft.Action.Typed -> {
                writer.tag(0)
                writer.write(Codecs.string, value.value)
            }
            is Draft.Action.Attached -> {
                writer.tag(1)
                writer.write(NullableCodec(Codecs.bytes), value.value)
            }
            is Draft.Action.SendTapped -> {
                writer.tag(2)
            }
        }
    }

    override fun patch(reader: Reader, old: Draft.Action): Draft.Action {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is Draft.Action.Typed -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(Codecs.string, value)
                        else -> reader.refuse()
                    }
                }
                Draft.Action.Typed(value)
            }
            is Draft.Action.Attached -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(NullableCodec(Codecs.bytes), value)
                        else -> reader.refuse()
                    }
                }
                Draft.Action.Attached(value)
            }
            is Draft.Action.SendTapped -> {
                reader.fields { reader.refuse() }
                old
            }
        }
    }
}

private object DraftOutputCodec : Codec<Draft.Output> {
    override fun read(reader: Reader): Draft.Output {
        return when (reader.tag()) {
            0 -> Draft.Output.Published(
                value = reader.read(PostCodec),
            )
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: Draft.Output) {
        when (value) {
            is Draft.Output.Published -> {
                writer.tag(0)
                writer.write(PostCodec, value.value)
            }
        }
    }

    override fun patch(reader: Reader, old: Draft.Output): Draft.Output {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is Draft.Output.Published -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(PostCodec, value)
                        else -> reader.refuse()
                    }
                }
                Draft.Output.Published(value)
            }
        }
    }
}

private object DraftStatusCodec : Codec<Draft.Status> {
    override fun read(reader: Reader): Draft.Status {
        return when (reader.tag()) {
            0 -> Draft.Status.Unsent
            1 -> Draft.Status.Sending
            2 -> Draft.Status.Failed(
                value = reader.read(APIErrorCodec),
            )
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: Draft.Status) {
        when (value) {
            is Draft.Status.Unsent -> {
                writer.tag(0)
            }
            is Draft.Status.Sending -> {
                writer.tag(1)
            }
            is Draft.Status.Failed -> {
                writer.tag(2)
                writer.write(APIErrorCodec, value.value)
            }
        }
    }

    override fun patch(reader: Reader, old: Draft.Status): Draft.Status {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is Draft.Status.Unsent -> {
                reader.fields { reader.refuse() }
                old
            }
            is Draft.Status.Sending -> {
                reader.fields { reader.refuse() }
                old
            }
            is Draft.Status.Failed -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(APIErrorCodec, value)
                        else -> reader.refuse()
                    }
                }
                Draft.Status.Failed(value)
            }
        }
    }
}

private object LiveEventCodec : Codec<LiveEvent> {
    override fun read(reader: Reader): LiveEvent {
        return when (reader.tag()) {
            0 -> LiveEvent.Edited(
                value = reader.read(PostCodec),
            )
            1 -> LiveEvent.Deleted(
                value = reader.read(Codecs.long),
            )
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: LiveEvent) {
        when (value) {
            is LiveEvent.Edited -> {
                writer.tag(0)
                writer.write(PostCodec, value.value)
            }
            is LiveEvent.Deleted -> {
                writer.tag(1)
                writer.write(Codecs.long, value.value)
            }
        }
    }

    override fun patch(reader: Reader, old: LiveEvent): LiveEvent {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is LiveEvent.Edited -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(PostCodec, value)
                        else -> reader.refuse()
                    }
                }
                LiveEvent.Edited(value)
            }
            is LiveEvent.Deleted -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(Codecs.long, value)
                        else -> reader.refuse()
                    }
                }
                LiveEvent.Deleted(value)
            }
        }
    }
}

private object LoginCodec : Codec<Login> {
    override fun read(reader: Reader): Login {
        return Login(
            handle = reader.read(Codecs.string),
            token = reader.read(Codecs.string),
        )
    }

    override fun write(writer: Writer, value: Login) {
        writer.write(Codecs.string, value.handle)
        writer.write(Codecs.string, value.token)
    }

    override fun patch(reader: Reader, old: Login): Login {
        var handle = old.handle
        var token = old.token
        reader.fields {
            when (it) {
                1 -> handle = reader.patch(Codecs.string, handle)
                2 -> token = reader.patch(Codecs.string, token)
                else -> reader.refuse()
            }
        }
        return Login(handle, token)
    }
}

private object NewPostCodec : Codec<NewPost> {
    override fun read(reader: Reader): NewPost {
        return NewPost(
            id = reader.read(Codecs.uuid),
            parentID = reader.read(NullableCodec(Codecs.long)),
            text = reader.read(Codecs.string),
            attachment = reader.read(NullableCodec(Codecs.bytes)),
        )
    }

    override fun write(writer: Writer, value: NewPost) {
        writer.write(Codecs.uuid, value.id)
        writer.write(NullableCodec(Codecs.long), value.parentID)
        writer.write(Codecs.string, value.text)
        writer.write(NullableCodec(Codecs.bytes), value.attachment)
    }

    override fun patch(reader: Reader, old: NewPost): NewPost {
        var id = old.id
        var parentID = old.parentID
        var text = old.text
        var attachment = old.attachment
        reader.fields {
            when (it) {
                1 -> id = reader.patch(Codecs.uuid, id)
                2 -> parentID = reader.patch(NullableCodec(Codecs.long), parentID)
                3 -> text = reader.patch(Codecs.string, text)
                4 -> attachment = reader.patch(NullableCodec(Codecs.bytes), attachment)
                else -> reader.refuse()
            }
        }
        return NewPost(id, parentID, text, attachment)
    }
}

private object NoticeCodec : Codec<Notice> {
    override fun read(reader: Reader): Notice {
        return Notice(
            id = reader.read(Codecs.long),
            sender = reader.read(Codecs.string),
            kind = reader.read(NoticeKindCodec),
            post = reader.read(PostCodec),
        )
    }

    override fun write(writer: Writer, value: Notice) {
        writer.write(Codecs.long, value.id)
        writer.write(Codecs.string, value.sender)
        writer.write(NoticeKindCodec, value.kind)
        writer.write(PostCodec, value.post)
    }

    override fun patch(reader: Reader, old: Notice): Notice {
        var id = old.id
        var sender = old.sender
        var kind = old.kind
        var post = old.post
        reader.fields {
            when (it) {
                1 -> id = reader.patch(Codecs.long, id)
                2 -> sender = reader.patch(Codecs.string, sender)
                3 -> kind = reader.patch(NoticeKindCodec, kind)
                4 -> post = reader.patch(PostCodec, post)
                else -> reader.refuse()
            }
        }
        return Notice(id, sender, kind, post)
    }
}

private val NoticeKindCodec: Codec<Notice.Kind> = Codecs.enum(Notice.Kind.entries)

private object NoticeRowCodec : Codec<NoticeRow> {
    override fun read(reader: Reader): NoticeRow {
        return NoticeRow(
            id = reader.read(Codecs.long),
            sender = reader.read(Codecs.string),
            kind = reader.read(NoticeKindCodec),
            row = reader.read(PostRowCodec),
            headline = reader.read(Codecs.text),
        ).also { it.computedInSwift.markCarried() }
    }

    override fun patch(reader: Reader, old: NoticeRow): NoticeRow {
        var id = old.id
        var sender = old.sender
        var kind = old.kind
        var row = old.row
        var headline = old.headline
        reader.fields {
            when (it) {
                1 -> id = reader.patch(Codecs.long, id)
                2 -> sender = reader.patch(Codecs.string, sender)
                3 -> kind = reader.patch(NoticeKindCodec, kind)
                4 -> row = reader.patch(PostRowCodec, row)
                5 -> headline = reader.patch(Codecs.text, headline)
                else -> reader.refuse()
            }
        }
        return NoticeRow(id, sender, kind, row, headline).also { it.computedInSwift.markCarried() }
    }
}

private object NoticeRowActionCodec : Codec<NoticeRow.Action> {
    override fun read(reader: Reader): NoticeRow.Action {
        return when (reader.tag()) {
            0 -> NoticeRow.Action.Row(
                value = reader.read(PostRowOutputCodec),
            )
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: NoticeRow.Action) {
        when (value) {
            is NoticeRow.Action.Row -> {
                writer.tag(0)
                writer.write(PostRowOutputCodec, value.value)
            }
        }
    }

    override fun patch(reader: Reader, old: NoticeRow.Action): NoticeRow.Action {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is NoticeRow.Action.Row -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(PostRowOutputCodec, value)
                        else -> reader.refuse()
                    }
                }
                NoticeRow.Action.Row(value)
            }
        }
    }
}

private class PageCodec<Element>(private val codecOfElement: Codec<Element>) : Codec<Page<Element>> {
    override fun read(reader: Reader): Page<Element> {
        return Page<Element>(
            elements = reader.read(ListCodec(codecOfElement)),
            next = reader.read(NullableCodec(Codecs.string)),
        )
    }

    override fun write(writer: Writer, value: Page<Element>) {
        writer.write(ListCodec(codecOfElement), value.elements)
        writer.write(NullableCodec(Codecs.string), value.next)
    }

    override fun patch(reader: Reader, old: Page<Element>): Page<Element> {
        var elements = old.elements
        var next = old.next
        reader.fields {
            when (it) {
                1 -> elements = reader.patch(ListCodec(codecOfElement), elements)
                2 -> next = reader.patch(NullableCodec(Codecs.string), next)
                else -> reader.refuse()
            }
        }
        return Page<Element>(elements, next)
    }
}

private object PagedNoticeRowCodec : Codec<PagedNoticeRow> {
    override fun read(reader: Reader): PagedNoticeRow {
        return PagedNoticeRow(
            items = reader.read(ListCodec(NoticeRowCodec)),
            phase = reader.read(PagedNoticeRowPhaseCodec),
            next = reader.read(NullableCodec(Codecs.string)),
            refreshedAt = reader.read(NullableCodec(Codecs.instant)),
        )
    }

    override fun patch(reader: Reader, old: PagedNoticeRow): PagedNoticeRow {
        var items = old.items
        var phase = old.phase
        var next = old.next
        var refreshedAt = old.refreshedAt
        reader.fields {
            when (it) {
                1 -> items = reader.patch(ListCodec(NoticeRowCodec), items)
                2 -> phase = reader.patch(PagedNoticeRowPhaseCodec, phase)
                3 -> next = reader.patch(NullableCodec(Codecs.string), next)
                4 -> refreshedAt = reader.patch(NullableCodec(Codecs.instant), refreshedAt)
                else -> reader.refuse()
            }
        }
        return PagedNoticeRow(items, phase, next, refreshedAt)
    }
}

private object PagedNoticeRowActionCodec : Codec<PagedNoticeRow.Action> {
    override fun read(reader: Reader): PagedNoticeRow.Action {
        return when (reader.tag()) {
            0 -> PagedNoticeRow.Action.Refresh
            1 -> PagedNoticeRow.Action.ReachedEnd
            2 -> PagedNoticeRow.Action.Failed
            3 -> PagedNoticeRow.Action.Item(
                value = reader.read(PostRowOutputCodec),
            )
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: PagedNoticeRow.Action) {
        when (value) {
            is PagedNoticeRow.Action.Refresh -> {
                writer.tag(0)
            }
            is PagedNoticeRow.Action.ReachedEnd -> {
                writer.tag(1)
            }
            is PagedNoticeRow.Action.Failed -> {
                writer.tag(2)
            }
            is PagedNoticeRow.Action.Item -> {
                writer.tag(3)
                writer.write(PostRowOutputCodec, value.value)
            }
        }
    }

    override fun patch(reader: Reader, old: PagedNoticeRow.Action): PagedNoticeRow.Action {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is PagedNoticeRow.Action.Refresh -> {
                reader.fields { reader.refuse() }
                old
            }
            is PagedNoticeRow.Action.ReachedEnd -> {
                reader.fields { reader.refuse() }
                old
            }
            is PagedNoticeRow.Action.Failed -> {
                reader.fields { reader.refuse() }
                old
            }
            is PagedNoticeRow.Action.Item -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(PostRowOutputCodec, value)
                        else -> reader.refuse()
                    }
                }
                PagedNoticeRow.Action.Item(value)
            }
        }
    }
}

private val PagedNoticeRowPhaseCodec: Codec<PagedNoticeRow.Phase> = Codecs.enum(PagedNoticeRow.Phase.entries)

private object PagedPostRowCodec : Codec<PagedPostRow> {
    override fun read(reader: Reader): PagedPostRow {
        return PagedPostRow(
            items = reader.read(ListCodec(PostRowCodec)),
            phase = reader.read(PagedPostRowPhaseCodec),
            next = reader.read(NullableCodec(Codecs.string)),
            refreshedAt = reader.read(NullableCodec(Codecs.instant)),
        )
    }

    override fun patch(reader: Reader, old: PagedPostRow): PagedPostRow {
        var items = old.items
        var phase = old.phase
        var next = old.next
        var refreshedAt = old.refreshedAt
        reader.fields {
            when (it) {
                1 -> items = reader.patch(ListCodec(PostRowCodec), items)
                2 -> phase = reader.patch(PagedPostRowPhaseCodec, phase)
                3 -> next = reader.patch(NullableCodec(Codecs.string), next)
                4 -> refreshedAt = reader.patch(NullableCodec(Codecs.instant), refreshedAt)
                else -> reader.refuse()
            }
        }
        return PagedPostRow(items, phase, next, refreshedAt)
    }
}

private object PagedPostRowActionCodec : Codec<PagedPostRow.Action> {
    override fun read(reader: Reader): PagedPostRow.Action {
        return when (reader.tag()) {
            0 -> PagedPostRow.Action.Refresh
            1 -> PagedPostRow.Action.ReachedEnd
            2 -> PagedPostRow.Action.Loaded(
                value = reader.read(PageCodec(PostRowCodec)),
            )
            3 -> PagedPostRow.Action.Failed
            4 -> PagedPostRow.Action.Item(
                value = reader.read(PostRowOutputCodec),
            )
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: PagedPostRow.Action) {
        when (value) {
            is PagedPostRow.Action.Refresh -> {
                writer.tag(0)
            }
            is PagedPostRow.Action.ReachedEnd -> {
                writer.tag(1)
            }
            is PagedPostRow.Action.Loaded -> {
                writer.tag(2)
                writer.write(PageCodec(PostRowCodec), value.value)
            }
            is PagedPostRow.Action.Failed -> {
                writer.tag(3)
            }
            is PagedPostRow.Action.Item -> {
                writer.tag(4)
                writer.write(PostRowOutputCodec, value.value)
            }
        }
    }

    override fun patch(reader: Reader, old: PagedPostRow.Action): PagedPostRow.Action {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is PagedPostRow.Action.Refresh -> {
                reader.fields { reader.refuse() }
                old
            }
            is PagedPostRow.Action.ReachedEnd -> {
                reader.fields { reader.refuse() }
                old
            }
            is PagedPostRow.Action.Loaded -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(PageCodec(PostRowCodec), value)
                        else -> reader.refuse()
                    }
                }
                PagedPostRow.Action.Loaded(value)
            }
            is PagedPostRow.Action.Failed -> {
                reader.fields { reader.refuse() }
                old
            }
            is PagedPostRow.Action.Item -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(PostRowOutputCodec, value)
                        else -> reader.refuse()
                    }
                }
                PagedPostRow.Action.Item(value)
            }
        }
    }
}

private val PagedPostRowPhaseCodec: Codec<PagedPostRow.Phase> = Codecs.enum(PagedPostRow.Phase.entries)

private object PostCodec : Codec<Post> {
    override fun read(reader: Reader): Post {
        return Post(
            id = reader.read(Codecs.long),
            author = reader.read(Codecs.string),
            text = reader.read(Codecs.string),
            url = reader.read(Codecs.url),
            mediaURL = reader.read(NullableCodec(Codecs.url)),
            parentID = reader.read(NullableCodec(Codecs.long)),
            createdAt = reader.read(Codecs.instant),
            editedAt = reader.read(NullableCodec(Codecs.instant)),
            replyCount = reader.read(Codecs.long),
            likeCount = reader.read(Codecs.long),
            isLiked = reader.read(Codecs.boolean),
            version = reader.read(Codecs.long),
        )
    }

    override fun write(writer: Writer, value: Post) {
        writer.write(Codecs.long, value.id)
        writer.write(Codecs.string, value.author)
        writer.write(Codecs.string, value.text)
        writer.write(Codecs.url, value.url)
        writer.write(NullableCodec(Codecs.url), value.mediaURL)
        writer.write(NullableCodec(Codecs.long), value.parentID)
        writer.write(Codecs.instant, value.createdAt)
        writer.write(NullableCodec(Codecs.instant), value.editedAt)
        writer.write(Codecs.long, value.replyCount)
        writer.write(Codecs.long, value.likeCount)
        writer.write(Codecs.boolean, value.isLiked)
        writer.write(Codecs.long, value.version)
    }

    override fun patch(reader: Reader, old: Post): Post {
        var id = old.id
        var author = old.author
        var text = old.text
        var url = old.url
        var mediaURL = old.mediaURL
        var parentID = old.parentID
        var createdAt = old.createdAt
        var editedAt = old.editedAt
        var replyCount = old.replyCount
        var likeCount = old.likeCount
        var isLiked = old.isLiked
        var version = old.version
        reader.fields {
            when (it) {
                1 -> id = reader.patch(Codecs.long, id)
                2 -> author = reader.patch(Codecs.string, author)
                3 -> text = reader.patch(Codecs.string, text)
                4 -> url = reader.patch(Codecs.url, url)
                5 -> mediaURL = reader.patch(NullableCodec(Codecs.url), mediaURL)
                6 -> parentID = reader.patch(NullableCodec(Codecs.long), parentID)
                7 -> createdAt = reader.patch(Codecs.instant, createdAt)
                8 -> editedAt = reader.patch(NullableCodec(Codecs.instant), editedAt)
                9 -> replyCount = reader.patch(Codecs.long, replyCount)
                10 -> likeCount = reader.patch(Codecs.long, likeCount)
                11 -> isLiked = reader.patch(Codecs.boolean, isLiked)
                12 -> version = reader.patch(Codecs.long, version)
                else -> reader.refuse()
            }
        }
        return Post(id, author, text, url, mediaURL, parentID, createdAt, editedAt, replyCount, likeCount, isLiked, version)
    }
}

private object PostCacheCodec : Codec<PostCache> {
    override fun read(reader: Reader): PostCache {
        return PostCache(
            posts = reader.read(ListCodec(PostCodec)),
            rollbacks = reader.read(ListCodec(PostCodec)),
            deletedIDs = reader.read(SetCodec(Codecs.long)),
        )
    }

    override fun patch(reader: Reader, old: PostCache): PostCache {
        var posts = old.posts
        var rollbacks = old.rollbacks
        var deletedIDs = old.deletedIDs
        reader.fields {
            when (it) {
                1 -> posts = reader.patch(ListCodec(PostCodec), posts)
                2 -> rollbacks = reader.patch(ListCodec(PostCodec), rollbacks)
                3 -> deletedIDs = reader.patch(SetCodec(Codecs.long), deletedIDs)
                else -> reader.refuse()
            }
        }
        return PostCache(posts, rollbacks, deletedIDs)
    }
}

private object PostCacheActionCodec : Codec<PostCache.Action> {
    override fun read(reader: Reader): PostCache.Action {
        return when (reader.tag()) {
            0 -> PostCache.Action.Received(
                value = reader.read(ListCodec(PostCodec)),
            )
            1 -> PostCache.Action.Deleted(
                value = reader.read(Codecs.long),
            )
            2 -> PostCache.Action.ToggleLike(
                value = reader.read(Codecs.long),
            )
            3 -> PostCache.Action.LikeSaved(
                value = reader.read(PostCodec),
            )
            4 -> PostCache.Action.LikeFailed(
                value1 = reader.read(Codecs.long),
                value2 = reader.read(APIErrorCodec),
            )
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: PostCache.Action) {
        when (value) {
            is PostCache.Action.Received -> {
                writer.tag(0)
                writer.write(ListCodec(PostCodec), value.value)
            }
            is PostCache.Action.Deleted -> {
                writer.tag(1)
                writer.write(Codecs.long, value.value)
            }
            is PostCache.Action.ToggleLike -> {
                writer.tag(2)
                writer.write(Codecs.long, value.value)
            }
            is PostCache.Action.LikeSaved -> {
                writer.tag(3)
                writer.write(PostCodec, value.value)
            }
            is PostCache.Action.LikeFailed -> {
                writer.tag(4)
                writer.write(Codecs.long, value.value1)
                writer.write(APIErrorCodec, value.value2)
            }
        }
    }

    override fun patch(reader: Reader, old: PostCache.Action): PostCache.Action {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is PostCache.Action.Received -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(ListCodec(PostCodec), value)
                        else -> reader.refuse()
                    }
                }
                PostCache.Action.Received(value)
            }
            is PostCache.Action.Deleted -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(Codecs.long, value)
                        else -> reader.refuse()
                    }
                }
                PostCache.Action.Deleted(value)
            }
            is PostCache.Action.ToggleLike -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(Codecs.long, value)
                        else -> reader.refuse()
                    }
                }
                PostCache.Action.ToggleLike(value)
            }
            is PostCache.Action.LikeSaved -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(PostCodec, value)
                        else -> reader.refuse()
                    }
                }
                PostCache.Action.LikeSaved(value)
            }
            is PostCache.Action.LikeFailed -> {
                var value1 = old.value1
                var value2 = old.value2
                reader.fields {
                    when (it) {
                        1 -> value1 = reader.patch(Codecs.long, value1)
                        2 -> value2 = reader.patch(APIErrorCodec, value2)
                        else -> reader.refuse()
                    }
                }
                PostCache.Action.LikeFailed(value1, value2)
            }
        }
    }
}

private object PostCacheOutputCodec : Codec<PostCache.Output> {
    override fun read(reader: Reader): PostCache.Output {
        return when (reader.tag()) {
            0 -> PostCache.Output.Deleted(
                value = reader.read(Codecs.long),
            )
            1 -> PostCache.Output.LikeRolledBack(
                value = reader.read(APIErrorCodec),
            )
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: PostCache.Output) {
        when (value) {
            is PostCache.Output.Deleted -> {
                writer.tag(0)
                writer.write(Codecs.long, value.value)
            }
            is PostCache.Output.LikeRolledBack -> {
                writer.tag(1)
                writer.write(APIErrorCodec, value.value)
            }
        }
    }

    override fun patch(reader: Reader, old: PostCache.Output): PostCache.Output {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is PostCache.Output.Deleted -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(Codecs.long, value)
                        else -> reader.refuse()
                    }
                }
                PostCache.Output.Deleted(value)
            }
            is PostCache.Output.LikeRolledBack -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(APIErrorCodec, value)
                        else -> reader.refuse()
                    }
                }
                PostCache.Output.LikeRolledBack(value)
            }
        }
    }
}

private object PostRowCodec : Codec<PostRow> {
    override fun read(reader: Reader): PostRow {
        return PostRow(
            id = reader.read(Codecs.long),
            post = reader.read(NullableCodec(PostCodec)),
        )
    }

    override fun write(writer: Writer, value: PostRow) {
        writer.write(Codecs.long, value.id)
        writer.write(NullableCodec(PostCodec), value.post)
    }

    override fun patch(reader: Reader, old: PostRow): PostRow {
        var id = old.id
        var post = old.post
        reader.fields {
            when (it) {
                1 -> id = reader.patch(Codecs.long, id)
                2 -> post = reader.patch(NullableCodec(PostCodec), post)
                else -> reader.refuse()
            }
        }
        return PostRow(id, post)
    }
}

private val PostRowActionCodec: Codec<PostRow.Action> = Codecs.enum(PostRow.Action.entries)

private object PostRowOutputCodec : Codec<PostRow.Output> {
    override fun read(reader: Reader): PostRow.Output {
        return when (reader.tag()) {
            0 -> PostRow.Output.OpenThread(
                value = reader.read(Codecs.long),
            )
            1 -> PostRow.Output.Reply(
                to = reader.read(Codecs.long),
            )
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: PostRow.Output) {
        when (value) {
            is PostRow.Output.OpenThread -> {
                writer.tag(0)
                writer.write(Codecs.long, value.value)
            }
            is PostRow.Output.Reply -> {
                writer.tag(1)
                writer.write(Codecs.long, value.to)
            }
        }
    }

    override fun patch(reader: Reader, old: PostRow.Output): PostRow.Output {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is PostRow.Output.OpenThread -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(Codecs.long, value)
                        else -> reader.refuse()
                    }
                }
                PostRow.Output.OpenThread(value)
            }
            is PostRow.Output.Reply -> {
                var to = old.to
                reader.fields {
                    when (it) {
                        1 -> to = reader.patch(Codecs.long, to)
                        else -> reader.refuse()
                    }
                }
                PostRow.Output.Reply(to)
            }
        }
    }
}

private object PostThreadCodec : Codec<PostThread> {
    override fun read(reader: Reader): PostThread {
        return PostThread(
            row = reader.read(PostRowCodec),
            replies = reader.read(ListCodec(PostThreadCodec)),
            isExpanded = reader.read(Codecs.boolean),
            error = reader.read(NullableCodec(APIErrorCodec)),
            id = reader.read(Codecs.long),
            title = reader.read(Codecs.text),
            icon = reader.read(Codecs.image),
        ).also { it.computedInSwift.markCarried() }
    }

    override fun patch(reader: Reader, old: PostThread): PostThread {
        var row = old.row
        var replies = old.replies
        var isExpanded = old.isExpanded
        var error = old.error
        var id = old.id
        var title = old.title
        var icon = old.icon
        reader.fields {
            when (it) {
                1 -> row = reader.patch(PostRowCodec, row)
                2 -> replies = reader.patch(ListCodec(PostThreadCodec), replies)
                3 -> isExpanded = reader.patch(Codecs.boolean, isExpanded)
                4 -> error = reader.patch(NullableCodec(APIErrorCodec), error)
                5 -> id = reader.patch(Codecs.long, id)
                6 -> title = reader.patch(Codecs.text, title)
                7 -> icon = reader.patch(Codecs.image, icon)
                else -> reader.refuse()
            }
        }
        return PostThread(row, replies, isExpanded, error, id, title, icon).also { it.computedInSwift.markCarried() }
    }
}

private object PostThreadActionCodec : Codec<PostThread.Action> {
    override fun read(reader: Reader): PostThread.Action {
        return when (reader.tag()) {
            0 -> PostThread.Action.ExpandTapped
            1 -> PostThread.Action.PostChanged(
                replyCount = reader.read(Codecs.long),
            )
            2 -> PostThread.Action.Row(
                value = reader.read(PostRowOutputCodec),
            )
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: PostThread.Action) {
        when (value) {
            is PostThread.Action.ExpandTapped -> {
                writer.tag(0)
            }
            is PostThread.Action.PostChanged -> {
                writer.tag(1)
                writer.write(Codecs.long, value.replyCount)
            }
            is PostThread.Action.Row -> {
                writer.tag(2)
                writer.write(PostRowOutputCodec, value.value)
            }
        }
    }

    override fun patch(reader: Reader, old: PostThread.Action): PostThread.Action {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is PostThread.Action.ExpandTapped -> {
                reader.fields { reader.refuse() }
                old
            }
            is PostThread.Action.PostChanged -> {
                var replyCount = old.replyCount
                reader.fields {
                    when (it) {
                        1 -> replyCount = reader.patch(Codecs.long, replyCount)
                        else -> reader.refuse()
                    }
                }
                PostThread.Action.PostChanged(replyCount)
            }
            is PostThread.Action.Row -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(PostRowOutputCodec, value)
                        else -> reader.refuse()
                    }
                }
                PostThread.Action.Row(value)
            }
        }
    }
}

private object SessionCodec : Codec<Session> {
    override fun read(reader: Reader): Session {
        return Session(
            login = reader.read(LoginCodec),
            isReconnecting = reader.read(Codecs.boolean),
        )
    }

    override fun patch(reader: Reader, old: Session): Session {
        var login = old.login
        var isReconnecting = old.isReconnecting
        reader.fields {
            when (it) {
                1 -> login = reader.patch(LoginCodec, login)
                2 -> isReconnecting = reader.patch(Codecs.boolean, isReconnecting)
                else -> reader.refuse()
            }
        }
        return Session(login, isReconnecting)
    }
}

private object SessionActionCodec : Codec<Session.Action> {
    override fun read(reader: Reader): Session.Action {
        return when (reader.tag()) {
            0 -> Session.Action.Connect
            1 -> Session.Action.Received(
                value = reader.read(LiveEventCodec),
            )
            2 -> Session.Action.Disconnected(
                value = reader.read(APIErrorCodec),
            )
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: Session.Action) {
        when (value) {
            is Session.Action.Connect -> {
                writer.tag(0)
            }
            is Session.Action.Received -> {
                writer.tag(1)
                writer.write(LiveEventCodec, value.value)
            }
            is Session.Action.Disconnected -> {
                writer.tag(2)
                writer.write(APIErrorCodec, value.value)
            }
        }
    }

    override fun patch(reader: Reader, old: Session.Action): Session.Action {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is Session.Action.Connect -> {
                reader.fields { reader.refuse() }
                old
            }
            is Session.Action.Received -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(LiveEventCodec, value)
                        else -> reader.refuse()
                    }
                }
                Session.Action.Received(value)
            }
            is Session.Action.Disconnected -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(APIErrorCodec, value)
                        else -> reader.refuse()
                    }
                }
                Session.Action.Disconnected(value)
            }
        }
    }
}

private val SessionOutputCodec: Codec<Session.Output> = Codecs.enum(Session.Output.entries)

private object SignedInCodec : Codec<SignedIn> {
    override fun read(reader: Reader): SignedIn {
        return SignedIn(
            session = reader.read(SessionCodec),
            cache = reader.read(PostCacheCodec),
            timeline = reader.read(PagedPostRowCodec),
            notifications = reader.read(PagedNoticeRowCodec),
            path = reader.read(ListCodec(RouteEntryCodec(SignedInRouteCodec))),
            draft = reader.read(NullableCodec(DraftCodec)),
            id = reader.read(Codecs.string),
        ).also { it.computedInSwift.markCarried() }
    }

    override fun patch(reader: Reader, old: SignedIn): SignedIn {
        var session = old.session
        var cache = old.cache
        var timeline = old.timeline
        var notifications = old.notifications
        var path = old.path
        var draft = old.draft
        var id = old.id
        reader.fields {
            when (it) {
                1 -> session = reader.patch(SessionCodec, session)
                2 -> cache = reader.patch(PostCacheCodec, cache)
                3 -> timeline = reader.patch(PagedPostRowCodec, timeline)
                4 -> notifications = reader.patch(PagedNoticeRowCodec, notifications)
                5 -> path = reader.patch(ListCodec(RouteEntryCodec(SignedInRouteCodec)), path)
                6 -> draft = reader.patch(NullableCodec(DraftCodec), draft)
                7 -> id = reader.patch(Codecs.string, id)
                else -> reader.refuse()
            }
        }
        return SignedIn(session, cache, timeline, notifications, path, draft, id).also { it.computedInSwift.markCarried() }
    }
}

private object SignedInActionCodec : Codec<SignedIn.Action> {
    override fun read(reader: Reader): SignedIn.Action {
        return when (reader.tag()) {
            0 -> SignedIn.Action.ComposeTapped
            1 -> SignedIn.Action.SignOutTapped
            2 -> SignedIn.Action.SessionExpired
            3 -> SignedIn.Action.Cache(
                value = reader.read(PostCacheOutputCodec),
            )
            4 -> SignedIn.Action.Row(
                value = reader.read(PostRowOutputCodec),
            )
            5 -> SignedIn.Action.Draft(
                value = reader.read(DraftOutputCodec),
            )
            else -> reader.refuse()
        }
    }

    override fun write(writer: Writer, value: SignedIn.Action) {
        when (value) {
            is SignedIn.Action.ComposeTapped -> {
                writer.tag(0)
            }
            is SignedIn.Action.SignOutTapped -> {
                writer.tag(1)
            }
            is SignedIn.Action.SessionExpired -> {
                writer.tag(2)
            }
            is SignedIn.Action.Cache -> {
                writer.tag(3)
                writer.write(PostCacheOutputCodec, value.value)
            }
            is SignedIn.Action.Row -> {
                writer.tag(4)
                writer.write(PostRowOutputCodec, value.value)
            }
            is SignedIn.Action.Draft -> {
                writer.tag(5)
                writer.write(DraftOutputCodec, value.value)
            }
        }
    }

    override fun patch(reader: Reader, old: SignedIn.Action): SignedIn.Action {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is SignedIn.Action.ComposeTapped -> {
                reader.fields { reader.refuse() }
                old
            }
            is SignedIn.Action.SignOutTapped -> {
                reader.fields { reader.refuse() }
                old
            }
            is SignedIn.Action.SessionExpired -> {
                reader.fields { reader.refuse() }
                old
            }
            is SignedIn.Action.Cache -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(PostCacheOutputCodec, value)
                        else -> reader.refuse()
                    }
                }
                SignedIn.Action.Cache(value)
            }
            is SignedIn.Action.Row -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(PostRowOutputCodec, value)
                        else -> reader.refuse()
                    }
                }
                SignedIn.Action.Row(value)
            }
            is SignedIn.Action.Draft -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(DraftOutputCodec, value)
                        else -> reader.refuse()
                    }
                }
                SignedIn.Action.Draft(value)
            }
        }
    }
}

private object SignedInOutputCodec : Codec<SignedIn.Output> {
    override fun read(reader: Reader): SignedIn.Output {
        return when (reader.tag()) {
            0 -> SignedIn.Output.SignedOut
            1 -> SignedIn.Output.LikeFailed(
                value = reader.read(APIErrorCodec),
            )
            else -> reader.refuse()
        }
    }

    override fun patch(reader: Reader, old: SignedIn.Output): SignedIn.Output {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is SignedIn.Output.SignedOut -> {
                reader.fields { reader.refuse() }
                old
            }
            is SignedIn.Output.LikeFailed -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(APIErrorCodec, value)
                        else -> reader.refuse()
                    }
                }
                SignedIn.Output.LikeFailed(value)
            }
        }
    }
}

private object SignedInRouteCodec : Codec<SignedIn.Route> {
    override fun read(reader: Reader): SignedIn.Route {
        return when (reader.tag()) {
            0 -> SignedIn.Route.Thread(
                value = reader.read(PostThreadCodec),
            )
            else -> reader.refuse()
        }
    }

    override fun patch(reader: Reader, old: SignedIn.Route): SignedIn.Route {
        if (!reader.isSameCase()) return reader.read(this)
        return when (old) {
            is SignedIn.Route.Thread -> {
                var value = old.value
                reader.fields {
                    when (it) {
                        1 -> value = reader.patch(PostThreadCodec, value)
                        else -> reader.refuse()
                    }
                }
                SignedIn.Route.Thread(value)
            }
        }
    }
}

private fun askSwift(value: Draft): Computed {
    val answer = Questions.ask(FINGERPRINT, 0, DraftCodec) { writer ->
        writer.write(DraftCodec, value)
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
