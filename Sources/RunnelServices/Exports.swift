// This gives `ImmediateClock` and `UndoHistory` to whatever imports the library.
@_exported import RunnelClock
@_exported import RunnelUndo
