@echo off
rem The command line, run by the Node that is inside the app.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\Chartmark.exe" --no-deprecation "%~dp0..\resources\app.asar\dist\main\cli\main.js" %*
exit /b %ERRORLEVEL%
