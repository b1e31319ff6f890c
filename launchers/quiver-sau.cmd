@echo off
rem For the SAU Game Platform, which starts a program without arguments.
rem Without "call", which would double each caret in the arguments.
"%~dp0..\quiver.cmd" amazons engine --protocol sau %*
