import Dispatch
import Runnel

/// Knows when one test's effects have nothing more to do.
///
/// Work that would leave the main actor (nonisolated functions, actors, task groups) comes to this
/// executor instead, which counts it and puts it on the main queue. All of the test's work is then in
/// one first-in, first-out queue. If the count stands still while the test passes through that queue,
/// nothing is left in it. Other tests' work may be in between, and makes no difference.
///
/// A job that the main actor's own executor runs isn't counted, and there a task that prefers another
/// executor goes to the back of the queue at every `await`. So this executor runs its jobs as the main
/// actor, which makes those awaits free, and effects, sleeps and replies all resume through it.
final class IdleDetector: Sendable {
  /// What the effects have done. The limits on it are counts, so every run reaches them alike.
  private struct Activity: Equatable {
    /// Jobs, steps and the like.
    var events = 0
    /// New effects and sleeps that take no time, of which most endless loops are made.
    var rounds = 0

    func isEndless(since start: Activity) -> Bool {
      events - start.events > 5_000_000 || rounds - start.rounds > 200_000
    }
  }

  /// Main-actor code that resumes a continuation of its own does start a run of uncounted jobs, one
  /// for each `await`. This many are waited for.
  private static let uncountedJobs = 32

  private let activity = Locked(Activity())
  private let jobs = Locked(Queue<@Sendable () -> Void>())
  private let jobDidArrive = DispatchSemaphore(value: 0)
  @MainActor private var runningTasks = 0

  /// Counts something that shows that an effect has run.
  func noteActivity() {
    activity.withLock { $0.events += 1 }
  }

  func noteRound() {
    activity.withLock { $0.rounds += 1 }
  }

  @MainActor
  func spawn(_ work: @escaping @MainActor () async -> Void) -> Task<Void, Never> {
    runningTasks += 1
    noteRound()
    let counted: @MainActor @Sendable () async -> Void = {
      await work()
      self.runningTasks -= 1
    }
    // Linux passes every check of availability, so Platforms/ApplePaths sets this to run the fallback.
    #if !WITHOUT_TASK_EXECUTORS
      if #available(iOS 18, macOS 15, tvOS 18, watchOS 11, visionOS 2, *) {
        return Task(executorPreference: self) { @concurrent in await counted() }
      }
    #endif
    return Task(operation: counted)
  }

  /// Waits until the effects are idle. Returns `false` if they never will be.
  @MainActor
  func settle() async -> Bool {
    let start = activity.withLock { $0 }
    var (latest, quietPasses) = (start, 0)
    while quietPasses < (runningTasks == 0 ? 1 : Self.uncountedJobs) {
      await passThroughMainQueue()
      let now = activity.withLock { $0 }
      if now.isEndless(since: start) { return false }
      (latest, quietPasses) = (now, now == latest ? quietPasses + 1 : 0)
    }
    return true
  }

  /// Runs the waiting jobs without suspending, as `deinit` must. Returns `false` if they never end.
  ///
  /// While `expectsMore` holds, it blocks the main thread until another job or the deadline comes.
  @MainActor
  func settleNow(until deadline: DispatchTime, expectsMore: () -> Bool) -> Bool {
    let start = activity.withLock { $0 }
    repeat {
      while runNextJob() {
        if activity.withLock({ $0.isEndless(since: start) }) { return false }
      }
    } while expectsMore() && jobDidArrive.wait(timeout: deadline) == .success
    return true
  }

  private func runNextJob() -> Bool {
    guard let job = jobs.withLock({ $0.pop() }) else { return false }
    noteActivity()
    job()
    return true
  }
}

@available(iOS 18, macOS 15, tvOS 18, watchOS 11, visionOS 2, *)
extension IdleDetector: TaskExecutor {
  func enqueue(_ job: consuming ExecutorJob) {
    noteActivity()
    let job = UnownedJob(job)
    jobs.withLock {
      $0.push {
        job.runSynchronously(
          isolatedTo: MainActor.sharedUnownedExecutor, taskExecutor: self.asUnownedTaskExecutor())
      }
    }
    jobDidArrive.signal()
    DispatchQueue.main.async { _ = self.runNextJob() }
  }
}

/// Returns once every job that was in the main queue has run.
@MainActor
func passThroughMainQueue() async {
  await withCheckedContinuation { continuation in
    DispatchQueue.main.async { continuation.resume() }
  }
}

/// Returns after a pause in real time, whether or not the task is cancelled.
@MainActor
func passThroughMainQueue(after pause: DispatchTimeInterval) async {
  await withCheckedContinuation { continuation in
    DispatchQueue.main.asyncAfter(deadline: .now() + pause) { continuation.resume() }
  }
}

/// Goes back through the task's preferred executor, where an ``IdleDetector`` can see it.
@concurrent
func rejoinPreferredExecutor() async {
  // With nothing to do here, the optimiser would remove the hop.
  withUnsafeCurrentTask { _ in }
}
