import RunnelPersistence

extension Workout: Migratable {
  public static var defaultInstances: [any Encodable] { [Counter(), NewExercise()] }
}
