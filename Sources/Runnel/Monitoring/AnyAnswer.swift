/// An `Answer` of any type, for finding those that a monitor is about to see.
protocol AnyAnswer {
  var anyHold: AnyObject? { get }
}
