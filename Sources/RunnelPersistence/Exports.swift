// Migrations edit a `JSONValue`, which is in a module that apps don't import.
@_exported import RunnelCoding
