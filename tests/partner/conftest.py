from tests.server.conftest import bundle, serve, server  # noqa: F401
