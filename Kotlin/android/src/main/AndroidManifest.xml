<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <application>
        <provider
            android:name="dev.runnel.android.StartupProvider"
            android:authorities="${applicationId}.runnel-startup"
            android:exported="false" />
    </application>
</manifest>
