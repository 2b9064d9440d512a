"""A stand-in for the Matrix Authentication Service: it vouches for tokens, and passes approvals on to Synapse."""

from contextlib import asynccontextmanager
from uuid import uuid4

import aiohttp
from aiohttp import web
from aiohttp.test_utils import TestServer

SECRET = "shared-with-synapse"


class AuthService:
    def __init__(self):
        self.logins, self.url, self.synapse_url = {}, "", ""

    @property
    def settings(self):
        return {"matrix_authentication_service": {"enabled": True, "endpoint": self.url, "secret": SECRET}}

    @asynccontextmanager
    async def serving(self):
        app = web.Application()
        app.router.add_get("/.well-known/openid-configuration", self._metadata)
        app.router.add_post("/oauth2/introspect", self._introspect)
        async with TestServer(app, host="127.0.0.1") as server:
            self.url = f"http://127.0.0.1:{server.port}"
            yield self

    async def _metadata(self, _request):
        return web.json_response({"issuer": self.url, "account_management_uri": f"{self.url}/account"})

    async def _introspect(self, request):
        login = self.logins.get((await request.post())["token"])
        return web.json_response(
            {"active": True, "scope": "urn:matrix:client:api:*", **login} if login else {"active": False}
        )

    async def _tell_synapse(self, action, **body):
        url, headers = f"{self.synapse_url}/_synapse/mas/{action}", {"Authorization": f"Bearer {SECRET}"}
        async with aiohttp.request("POST", url, json=body, headers=headers, raise_for_status=True):
            pass

    async def token_for(self, name):
        token, device = uuid4().hex, uuid4().hex[:10]
        await self._tell_synapse("provision_user", localpart=name)
        await self._tell_synapse("upsert_device", localpart=name, device_id=device)
        self.logins[token] = {"username": name, "device_id": device}
        return token

    async def approve_reset(self, name):
        await self._tell_synapse("allow_cross_signing_reset", localpart=name)
