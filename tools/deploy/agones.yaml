# A fleet of servers, and an autoscaler that keeps two of them ready. Set `image` to where you
# pushed the one that the Dockerfile makes, and ROPEBURN_MASTERS to the dpmaster that your players use.
# Open UDP ports 7000 to 8000 on the nodes.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: ropeburn
spec:
  replicas: 2
  template:
    spec:
      ports:
        - name: game
          # The server listens on the node's own port number, which it asks the sidecar for. So the
          # port that its heartbeats come from is the one that players can reach.
          portPolicy: Passthrough
          protocol: UDP
      health:
        initialDelaySeconds: 10
        periodSeconds: 5
        failureThreshold: 3
      template:
        spec:
          containers:
            - name: server
              image: ropeburn-server
              env:
                - name: ROPEBURN_MASTERS
                  value: master.example.org:27950
                - name: ROPEBURN_NAME
                  valueFrom: { fieldRef: { fieldPath: metadata.name } }
                - name: ROPEBURN_LOG_JSON
                  value: "true"
              resources:
                requests: { cpu: 100m, memory: 64Mi }
                limits: { memory: 256Mi }
              securityContext:
                runAsNonRoot: true
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: { drop: [ALL] }
              volumeMounts:
                - { name: data, mountPath: /data }
          volumes:
            - { name: data, emptyDir: {} }
---
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: ropeburn
spec:
  fleetName: ropeburn
  policy:
    type: Buffer
    buffer:
      bufferSize: 2
      minReplicas: 2
      maxReplicas: 20
