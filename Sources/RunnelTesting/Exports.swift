// This gives `ImmediateClock` to whatever imports the library.
@_exported import RunnelClock
